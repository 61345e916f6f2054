/* What is the machine's doing, or Gridwalk's, is never held against a program. */
#include "tests/support/support.h"

/* One processor, which the program must share at the lowest priority. */
#define STARVED                                                                                                                                                                                            \
    "cpu=$(sed -n 's/^Cpus_allowed_list:.\\([0-9]*\\).*/\\1/p' /proc/self/status); taskset -c $cpu timeout 100 sh -c 'while :; do :; done' >/dev/null 2>&1 & hog=$!; trap 'kill $hog' EXIT;" ON_THE_SAMPLE \
    " --wall-limit 0.3 --command \"taskset -c $cpu nice -n 12 ./spin "

static void a_starved_program_is_not_failed_for_it(void)
{
    scratch_file(
        "spin.c",
        "#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\n"
        "int main(int n, char **words) { while (clock() < atoi(words[1]) * 1000); puts(\"happy\\nsad\"); }");
    g_assert_cmpint(sh("gcc -o spin spin.c").status, ==, 0);
    /* Where the kernel shares a processor out by session, priority counts for nothing, and this still takes
     * 0.4 s. */
    assert_verdict(STARVED "200\"", "Accepted", "");
    assert_verdict(STARVED "99999\" --time-limit 0.1", "Time Limit Exceeded", "of CPU time");
}

static void shared_pages_count_once_and_private_ones_each(void)
{
    assert_verdict(ON_THE_SAMPLE " --time-limit 9 $C/forked-memory.c", "Accepted", "");
    assert_verdict(
        "sed 's/{usleep(100000)/{memset(big,2,sizeof big);sleep(9)/' $C/forked-memory.c >own.c;" ON_THE_SAMPLE
        " --time-limit 9 own.c",
        "Memory Limit Exceeded", "512 MiB");
}

static void java_and_python_get_the_judges_extra_memory(void)
{
    scratch_file(
        "Big.java",
        "class Big { public static void main(String[] a) { byte[] x = new byte[100 << 20]; java.util.Arrays.fill(x, (byte)1); System.out.println(\"happy\\nsad\"); } }");
    assert_verdict(ON_THE_SAMPLE " --memory-limit 128 Big.java", "Accepted", "");
    assert_verdict("sed -i s/100/400/ Big.java;" ON_THE_SAMPLE " --memory-limit 128 Big.java",
                   "Memory Limit Exceeded", "more than 272 MiB");
    scratch_file("big.py", "x = b'x' * (200 << 20)\nprint('happy\\nsad')");
    assert_verdict(ON_THE_SAMPLE " --memory-limit 128 big.py", "Accepted", "");
    assert_verdict(ON_THE_SAMPLE " --memory-limit 64 big.py", "Memory Limit Exceeded", "more than 160 MiB");
}

static void bruno_need_only_last_the_contests_300_calls(void)
{
    assert_verdict(
        "sed 's/^    const int marker/    static int calls; if (++calls > 300) std::abort();\\n&/' $S/navigation.cpp >counts.cpp;"
        "gridwalk-cli generate --problem navigation --kind worst-time | gridwalk-cli check --problem navigation --input - counts.cpp",
        "Accepted : Maximum value = 12", "");
}

static void a_fault_of_the_machine_is_no_compile_error(void)
{
    assert_no_verdict("ulimit -f 8; " ON_THE_SAMPLE " $C/one-line.c", "This machine could not build it");
    sh("mkdir -p full; printf '#!/bin/sh\\necho \"a.c:1:1: fatal error: error writing to a.s: No space left on device\" >&2; exit 1\\n' >full/gcc; chmod +x full/gcc");
    assert_no_verdict("PATH=$PWD/full:$PATH " ON_THE_SAMPLE " $C/one-line.c", "No space left on device");
}

/* A limit of one byte is the kernel's sign not to start a handler that dumps are piped to. */
static void a_crash_starts_no_core_dump_handler(void)
{
    scratch_file(
        "limit.py",
        "import resource\nsoft, hard = resource.getrlimit(resource.RLIMIT_CORE)\nprint(soft if hard != 0 else 1)");
    assert_verdict(ON_THE_SAMPLE " limit.py", "Wrong Answer", "yours 1,");
}

static void a_language_that_fails_on_a_trivial_program_gives_no_verdict(void)
{
    static const char *const tools[][3] = {
        {"g++", "echo cc1plus: broken >&2; exit 1", "cpp14-visit.cpp"},
        {"java", "echo Error: no virtual machine >&2; exit 1", "Endless.java"},
        {"java", "echo [warning] odd cgroup; exec /usr/bin/java \"$@\"", "online-judge-property.java"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(tools); i++) {
        sh("rm -rf broken; mkdir broken; printf '#!/bin/sh\\n%%s\\n' '%2$s' >broken/%1$s; chmod +x broken/%1$s",
           tools[i][0], tools[i][1]);
        g_autofree char *command =
            g_strconcat("PATH=$PWD/broken:$PATH " ON_THE_SAMPLE " $C/", tools[i][2], NULL);
        assert_no_verdict(command, "Even a trivial");
    }
    assert_contains(
        sh("mkdir class; cp '%s' class; PATH=$PWD/broken:$PATH gridwalk-cli grade --problem beer class",
           source_path("tests/solutions/beer.java"))
            .out,
        "1 × Not Judged");
}

static void a_tight_limit_of_the_users_is_never_the_programs_fault(void)
{
    const Ran ran = sh("C='%s'; ulimit -v 4000000;" ON_THE_SAMPLE " $C/online-judge-property.java",
                       source_path("tests/cases"));
    g_assert_true(ran.status == 0 || (ran.status == 2 && strstr(ran.err, "nothing was judged") != NULL));
    scratch_file("room.py", "x = bytearray(600 << 20)\nprint('happy sad')");
    assert_no_verdict("ulimit -v 500000;" ON_THE_SAMPLE " room.py", "ulimit -v");
    scratch_file(
        "deep.c",
        "int f(int n) { volatile int a[99] = {n}; return n ? f(n - 1) + a[1] : 0; }\nint main(void) { f(100000); puts(\"happy\\nsad\"); }");
    assert_no_verdict("ulimit -v 4000000;" ON_THE_SAMPLE " $C/big-untouched.cpp", "ulimit -v");
    assert_verdict(ON_THE_SAMPLE " deep.c", "Accepted", "");
    assert_no_verdict("ulimit -s 8192;" ON_THE_SAMPLE " deep.c", "the stack is limited to 8 MiB");
}

static void large_arrays_are_built_and_truly_warned_of(void)
{
    assert_verdict(ON_THE_SAMPLE " $C/big-initialised.c", "Accepted", "");
    g_assert_null(
        strstr(assert_verdict(ON_THE_SAMPLE " $C/big-untouched.cpp", "Accepted", "").out, "missing"));
}

static void a_program_is_not_failed_for_what_it_cannot_be_told(void)
{
    assert_no_verdict(
        "echo gridwalk 1 problem beer box 10 case home 0 0 festival 800 0 end | gridwalk-cli check --problem beer --input - $C/walk.py",
        "cannot be told the setting");
    assert_no_verdict(
        "echo gridwalk 1 problem navigation case size 8 candidate 4 6 1 bruno 4 5 end | gridwalk-cli check --problem navigation --input - $C/navigation.py",
        "no gaps");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(a_starved_program_is_not_failed_for_it);
    ADD_TEST(shared_pages_count_once_and_private_ones_each);
    ADD_TEST(java_and_python_get_the_judges_extra_memory);
    ADD_TEST(bruno_need_only_last_the_contests_300_calls);
    ADD_TEST(a_fault_of_the_machine_is_no_compile_error);
    ADD_TEST(a_crash_starts_no_core_dump_handler);
    ADD_TEST(a_language_that_fails_on_a_trivial_program_gives_no_verdict);
    ADD_TEST(a_tight_limit_of_the_users_is_never_the_programs_fault);
    ADD_TEST(large_arrays_are_built_and_truly_warned_of);
    ADD_TEST(a_program_is_not_failed_for_what_it_cannot_be_told);
    return g_test_run();
}
