/* Programs as people really have them, each verdict, and what is left behind afterwards. */
#include "tests/support/support.h"

static void right_programs_are_accepted_in_every_language(void)
{
    scratch_file(
        "plain.c",
        "#include <stdio.h>\n#include <stdlib.h>\nint x[102], y[102], seen[102], n;\n"
        "void go(int a) { seen[a] = 1; for (int b = 0; b < n; b++) if (!seen[b] && abs(x[a] - x[b]) + abs(y[a] - y[b]) <= 1000) go(b); }\n"
        "int main(void) { int class; for (scanf(\"%d\", &class); class--;) { scanf(\"%d\", &n); n += 2;\n"
        "for (int i = 0; i < n; i++) seen[i] = !scanf(\"%d %d\", x + i, y + i); go(0); printf(seen[n - 1] ? \" happy\" : \" sad\"); } }");
    assert_verdict(QUICKLY " --problem beer plain.c", "Accepted\n", "-std=gnu11");
    assert_verdict("cp $S/knight.cpp \"내 '풀이' \\$(x).c\"; " QUICKLY " --problem knight 내*", "Accepted\n",
                   "right on 108 inputs");
    assert_verdict("iconv -t CP949 $S/beer.java >9205.java; " QUICKLY " --problem beer 9205.java",
                   "Accepted\n", "boj.graph.BeerWalk");
    assert_verdict("echo 5 1 1 1 2 2 | gridwalk-cli check --problem knight --input - $S/knight.py",
                   "Accepted\n", "of its 5 s");
    assert_verdict(
        "echo 5 1 1 1 2 2 | gridwalk-cli check --problem knight --input - --language pypy $S/knight.py",
        "Accepted\n", "pypy");
    assert_verdict(QUICKLY " --problem beer --command 'gridwalk-cli solve --problem beer'", "Accepted\n",
                   "not proof");
}

static void anna_and_bruno_are_accepted_as_one_file_or_two(void)
{
    assert_verdict("(echo '#define MISTAKE SLOW_BUT_IN_TIME'; cat $S/navigation.cpp) >one.cpp; " QUICKLY
                   " --problem navigation one.cpp",
                   "Accepted : Maximum value = 12\n", "Score: 100.");
    assert_verdict(
        "sed '/^std::vector<int> Bruno/,$d; s/navigation2/Anna/; s/^    smuggled_row = .*/puts(\"debug\");/' $S/navigation.cpp >Anna.cpp;"
        "sed '/^void Anna/,/^}/d; s/navigation2/Bruno/' $S/navigation.cpp >Bruno.cpp; " QUICKLY
        " --problem navigation Bruno.cpp Anna.cpp",
        "Accepted : Maximum value = 12\n", "worst-time 1");
}

static void the_model_solution_for_navigation_needs_only_8(void)
{
    const Ran ran = sh(
        "gridwalk-cli starter --problem navigation --language c++ --solved >eight.cpp && gridwalk-cli check --problem navigation --budget 0.1 eight.cpp");
    g_assert_true(g_str_has_prefix(ran.out, "Accepted : Maximum value = 8\n"));
}

static void every_way_to_fail_has_its_verdict(void)
{
    static const char *const programs[][4] = {
        {"a.c", "int main(void) { return }", "Compile Error", "expected expression"},
        {"b.c", "int main(void) { return *(volatile int *)0; }", "Runtime Error", "signal 11"},
        {"c.c", "int main(void) { for (;;); }", "Time Limit Exceeded", "0.2 s of CPU"},
        {"d.c", "#include <unistd.h>\nint main(void) { pause(); }", "Time Limit Exceeded", "on the clock"},
        {"e.c", "#include <stdio.h>\nint main(void) { for (;;) puts(\"flood flood flood flood flood\"); }",
         "Output Limit Exceeded", "1 MiB"},
        {"f.c", "#include <stdio.h>\nint main(void) { for (;;) fputs(\"flood flood flood\", stderr); }",
         "Time Limit Exceeded", "flood"},
        {"g.c", "#include <stdio.h>\nvoid f(int &x) {}\nint main() { puts(\"1 2 1 \\033[2J\"); }",
         "Wrong Answer", "Your output:\n1 2 1 \uFFFD[2J"},
        {"g.sh", "gridwalk-cli solve --problem knight; echo done", "Wrong Answer",
         "“done” is printed after them"},
        {"h.py", "print(1 // 0)", "Runtime Error", "ZeroDivisionError"},
        {"i.py", "print 'happy'", "Compile Error", "This is Python 2"},
        {"j.py", "print(raw_input())", "Runtime Error", "This is Python 2"},
        {"k.java", "class K { public static void main(String[] a) { int[] x = new int[-1]; } }",
         "Runtime Error", "NegativeArraySizeException"},
        {"l.java", "class L { public static void main(String[] a) { long[] x = new long[1 << 28]; } }",
         "Memory Limit Exceeded", "OutOfMemoryError"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(programs); i++) {
        scratch_file(programs[i][0], programs[i][1]);
        g_autofree char *command =
            g_strdup_printf(g_str_has_suffix(programs[i][0], ".sh")
                                ? QUICKLY " --problem knight --no-sandbox --command 'sh %s'"
                                : QUICKLY " --problem knight --time-limit 0.2 --output-limit 1 %s",
                            programs[i][0]);
        assert_verdict(command, programs[i][2], programs[i][3]);
    }
    scratch_file("hog.c",
                 "#include <stdlib.h>\nint main(void) { for (;;) *(volatile char *)malloc(2000) = 1; }");
    assert_verdict(QUICKLY " --problem knight --time-limit 30 --memory-limit 200 hog.c",
                   "Memory Limit Exceeded", "200 MiB");
}

static void a_deep_recursion_has_room(void)
{
    scratch_file(
        "deep.c",
        "#include <stdio.h>\nint down(int n) { volatile char pad[1000]; pad[0] = 1; return n ? down(n - 1) + pad[0] : 0; }\nint main(void) { printf(\"%d\", down(100000)); }");
    assert_verdict(QUICKLY " --problem knight deep.c", "Wrong Answer", "yours 100000");
}

static void one_time_out_is_forgiven(void)
{
    scratch_file(
        "once.sh",
        "if mkdir \"$1/slept\" 2>/dev/null; then sleep 60; fi; exec gridwalk-cli solve --problem beer");
    assert_verdict(QUICKLY " --problem beer --wall-limit 3 --no-sandbox --command \"sh once.sh $PWD\"",
                   "Accepted", "sh ");
    g_assert_true(g_file_test(scratch("slept"), G_FILE_TEST_IS_DIR));
}

/* Each run spoils the files on disk, as an editor might in the middle of a check. */
static void a_source_and_its_modules_may_be_saved_during_a_check(void)
{
    assert_verdict(
        "mkdir -p live/parts; cd live; cp $S/knight.py parts/search.py; echo 'import parts.search' >helper.py;"
        "(echo import helper; for f in main helper parts/search; do echo \"open('$PWD/$f.py', 'w').write('def')\"; done) >main.py;" QUICKLY
        " --problem knight --no-sandbox main.py",
        "Accepted\n", "live/main.py");
}

static void what_an_unconfined_source_reaches_for_is_found(void)
{
    assert_verdict(
        "mkdir -p far/lib far/src; cp $S/knight.cpp far/lib/body.h; echo '#include \"../lib/body.h\"' >far/src/a.cpp;" QUICKLY
        " --problem knight --no-sandbox far/src/a.cpp",
        "Accepted\n", "");
    scratch_file("far/src/b.py",
                 "import os\nprint(open(os.path.join(os.path.dirname(__file__), '..', 'data')).read())");
    assert_verdict("echo 41 >far/data; " QUICKLY " --problem knight --no-sandbox far/src/b.py",
                   "Wrong Answer", "yours 41");
    g_autofree char *place = g_strconcat("\"", scratch_file("far/c.py", "print(1 // 0)"), "\", line 1", NULL);
    assert_verdict(QUICKLY " --problem knight far/c.py", "Runtime Error", place);
}

static void an_earlier_failure_runs_first_and_json_is_json(void)
{
    const Ran ran = sh(
        "echo 9 1 1 1 9 9 >last.txt; " QUICKLY
        " --problem knight --json --counterexample last.txt --command \"printf '\\\"\\t\\377'\" |"
        "python3 -c 'import json, sys; r = json.load(sys.stdin); print(r[\"verdict\"], r[\"found_by\"], r[\"input\"] == open(\"last.txt\").read(), ascii(r[\"output\"]))'");
    g_assert_cmpstr(ran.out, ==, "Wrong Answer earlier True '\"\\t\\ufffd'\n");
}

static void what_cannot_be_run_is_no_verdict(void)
{
    static const char *const runs[][2] = {
        {"touch x.java; cli=$(command -v gridwalk-cli); PATH=/nowhere $cli check --problem beer x.java",
         "“javac” is not installed, so nothing was judged. On Debian or Ubuntu: sudo apt install default-jdk"},
        {"gridwalk-cli check --problem beer absent.cpp", "absent.cpp: cannot be read"},
        {"gridwalk-cli check --problem beer --command no-such-program", "no-such-program"},
        {"gridwalk-cli check --problem navigation --command true", "takes source files"},
        {"gridwalk-cli check x.c", "--problem"},
        {"gridwalk-cli check --problem beer --time-limit soon x.c", "--time-limit"},
        {"gridwalk-cli generate --problem beer --kind nice", "samples|small|ties"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(runs); i++)
        assert_no_verdict(runs[i][0], runs[i][1]);
}

/* The program leaves a child in a session of its own, which writes down its number and would live for a
 * minute. */
static void no_process_outlives_a_check(void)
{
    scratch_file(
        "spawner.sh",
        "setsid sh -c 'echo $$ >>\"$0/pids\"; exec sleep 60' \"$1\" &\nuntil [ -s \"$1/pids\" ]; do :; done\nsleep $2");
    static const char *const endings[] = {"", "INT", "TERM", "KILL"};
    for (gsize i = 0; i < G_N_ELEMENTS(endings); i++) {
        const Ran ran = sh(
            "rm -rf pids tmp; mkdir tmp; TMPDIR=$PWD/tmp env --default-signal=INT " QUICKLY
            " --problem beer --wall-limit 60 --no-sandbox --command \"sh spawner.sh $PWD %d\" >/dev/null & check=$!;"
            "until [ -s pids ]; do sleep 0.05; done; [ -z '%s' ] || kill -%s $check; wait $check;"
            "for pid in $(cat pids); do timeout 20 sh -c \"while [ -d /proc/$pid ]; do sleep 0.05; done\" || echo $pid lives; done; [ %d = 1 ] || ls tmp",
            i == 0 ? 0 : 50, endings[i], endings[i], i == 3);
        g_assert_cmpstr(ran.out, ==, "");
        g_assert_cmpint(ran.status, ==, 0);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(right_programs_are_accepted_in_every_language);
    ADD_TEST(anna_and_bruno_are_accepted_as_one_file_or_two);
    ADD_TEST(the_model_solution_for_navigation_needs_only_8);
    ADD_TEST(every_way_to_fail_has_its_verdict);
    ADD_TEST(a_deep_recursion_has_room);
    ADD_TEST(one_time_out_is_forgiven);
    ADD_TEST(a_source_and_its_modules_may_be_saved_during_a_check);
    ADD_TEST(what_an_unconfined_source_reaches_for_is_found);
    ADD_TEST(an_earlier_failure_runs_first_and_json_is_json);
    ADD_TEST(what_cannot_be_run_is_no_verdict);
    ADD_TEST(no_process_outlives_a_check);
    return g_test_run();
}
