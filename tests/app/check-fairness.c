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

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(a_starved_program_is_not_failed_for_it);
    ADD_TEST(shared_pages_count_once_and_private_ones_each);
    ADD_TEST(java_and_python_get_the_judges_extra_memory);
    ADD_TEST(bruno_need_only_last_the_contests_300_calls);
    ADD_TEST(a_fault_of_the_machine_is_no_compile_error);
    ADD_TEST(a_crash_starts_no_core_dump_handler);
    return g_test_run();
}
