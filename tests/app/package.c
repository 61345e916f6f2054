/* Packages are used here as another judge would, with nothing of Gridwalk's but what they hold. */
#include "tests/support/support.h"

/* Runs a command on the data, with so many seconds a run, and prints the folder that it belongs in. */
static const char judge[] =
    "import glob, resource, subprocess, sys\n"
    "resource.setrlimit(resource.RLIMIT_AS, (2 ** 31, 2 ** 31))\n"
    "limited = ['sh', '-c', 'ulimit -t $0; exec \"$@\"', *sys.argv[1:]]\n"
    "for name in sorted(glob.glob('data/*/*.in')):\n"
    "    ran = subprocess.run(limited, stdin=open(name), capture_output=True, text=True)\n"
    "    if ran.returncode < 0 or ran.stdout.split() != open(name[:-2] + 'ans').read().split():\n"
    "        sys.exit(print('time_limit_exceeded' if ran.returncode < 0 else 'wrong_answer'))\n"
    "print('accepted')\n";

#define JUDGE "judge() { python3 ../judge.py \"$@\"; };"

static void assert_judges_rightly(const char *problem, const char *const *near_misses)
{
    scratch_file("judge.py", judge);
    const Ran built = sh(
        "set -e; gridwalk-cli package --problem %1$s %1$s; cd %1$s; ls problem.yaml problem_statement/problem.en.tex data/sample/1.ans >/dev/null;"
        "! grep -P '[^\\x00-\\x7F]' problem_statement/*.tex; g++ -O1 -o validate input_validators/*; g++ -O2 -o model submissions/accepted/model.cpp;"
        "for i in data/*/*.in; do status=0; ./validate <$i || status=$?; [ $status = 42 ]; done;"
        "gridwalk-cli generate --problem %1$s --list | while read -r kind n; do ls data/secret/*-$kind.in >/dev/null; done",
        problem);
    g_assert_cmpstr(built.err, ==, "");
    g_assert_cmpint(built.status, ==, 0);
    const Ran page = sh(
        "cd %s; python3 -c 'import sys, xml.etree.ElementTree as E; page = E.XML(sys.stdin.read().split(\"</head>\")[1][:-8]);"
        "print(*(e.text for e in page.iter(\"h2\")), open(\"data/sample/1.in\").read() in (e.text for e in page.iter(\"code\")))' <problem.html",
        problem);
    assert_contains(page.out, "Input Output");
    assert_contains(page.out, " True\n");
    for (; *near_misses != NULL; near_misses++)
        g_assert_cmpint(sh("%s/validate <'%s'", problem, scratch_file("miss", *near_misses)).status, ==, 43);

    const Ran own = sh(
        "cd %s;" JUDGE
        "judge 3 ./model; for s in submissions/*/*.py; do case $s in *time_limit*) t=1;; *) t=9;; esac; case $s in *\"/$(judge $t python3 $s)/\"*) ;; *) echo $s;; esac; done",
        problem);
    g_assert_cmpstr(own.out, ==, "accepted\n");

    const Ran known = sh(
        "cd %1$s; S='%2$s/%1$s.cpp'; (echo '#include <cstdlib>'; echo 'static const int chosen = std::atoi(std::getenv(\"M\"));'; echo '#define MISTAKE chosen'; cat \"$S\") | g++ -O2 -std=gnu++17 -o wrong -x c++ -;" JUDGE
        "count=$(sed -n '/^enum Mistake/,/^}/p' \"$S\" | grep -oE '[A-Z_0-9]{4,}' | wc -l); [ $count -gt 10 ] && for m in $(seq 0 $((count - 1))); do [ $(judge 1 env M=$m ./wrong) != accepted ] || echo $m; done",
        problem, source_path("tests/solutions"));
    g_assert_cmpstr(known.out, ==, "0\n");
}

static void the_knights_data_fails_every_known_mistake(void)
{
    assert_judges_rightly("knight",
                          (const char *const[]){"5 1\n1 1\n2 2", "5  1\n1 1\n2 2\n", "5 1 \n1 1\n2 2\n",
                                                "5 1\n\n1 1\n2 2\n", "5 1\n1 1\n2 2\n\n", "05 1\n1 1\n2 2\n",
                                                "5 1\r\n1 1\r\n2 2\r\n", "+5 1\n1 1\n2 2\n",
                                                "501 1\n1 1\n2 2\n", "5 0\n1 1\n", "5 1\n1 1\n6 2\n",
                                                "5 1\n1 1\n1 1\n", "5 2\n1 1\n2 2\n2 2\n", "3 1\n1 1\n2 2\n",
                                                "5 2\n1 1\n2 2\n", "4294967301 1\n1 1\n2 2\n", "", NULL});
}

static void the_beer_walks_data_fails_every_known_mistake(void)
{
    assert_judges_rightly("beer",
                          (const char *const[]){"1\n0\n0 0\n1 1", "1\n0\n0  0\n1 1\n", "1\n0\n-0 0\n1 1\n",
                                                "1\n00\n0 0\n1 1\n", "1\n0\n0 0\n32768 1\n",
                                                "1\n0\n0 0\n1 -32769\n", "0\n", "1\n1\n0 0\n1 1\n",
                                                "1\n0\n0 0\n1 1\n2 2\n", "1\n0\n0\t0\n1 1\n", NULL});
}

static void navigations_grader_builds_with_the_starters_and_the_model(void)
{
    const Ran ran = sh(
        "set -e; mkdir n; cd n; gridwalk-cli package --problem navigation .; g++ -c grader.cpp; g++ -o a grader.o Anna.cpp Bruno.cpp; ./a <samples/1.in;"
        "g++ -O1 -I. -o b grader.o secret/model.cpp; for i in samples/*.in secret/*-ties.in; do gridwalk-cli validate $i; ./b all <$i; done | sort -u");
    g_assert_cmpstr(ran.out, ==, "Wrong Answer [7]\nAccepted : Maximum value = 8\n");
}

static void a_folder_in_use_is_left_alone_and_a_failure_leaves_nothing(void)
{
    assert_no_verdict("mkdir used; touch used/.mine; gridwalk-cli package --problem beer used", "not empty");
    assert_no_verdict("ulimit -f 8; gridwalk-cli package --problem beer cramped", "cannot be written");
    g_assert_cmpstr(sh("ls -A used cramped").out, ==, "used:\n.mine\n");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(the_knights_data_fails_every_known_mistake);
    ADD_TEST(the_beer_walks_data_fails_every_known_mistake);
    ADD_TEST(navigations_grader_builds_with_the_starters_and_the_model);
    ADD_TEST(a_folder_in_use_is_left_alone_and_a_failure_leaves_nothing);
    return g_test_run();
}
