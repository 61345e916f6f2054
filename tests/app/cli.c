/* The commands, their outputs and their exit statuses: these are promised to keep working. */
#include "tests/support/support.h"

#define ISLAND "1 8 7 2 3 5 5 3 1 4 4 1 6 6 2 3 3 3 3"
#define UNFINISHED "gridwalk 1 problem beer case home 0 0 end"

static void commands_print_what_they_promise(void)
{
    static const struct {
        const char *command, *out;
        int status;
    } runs[] = {
        {"echo 5 3 2 4 3 2 3 5 4 5 | gridwalk-cli solve", "1 2 1\n"},
        {"echo 1 0 0 0 600 600 | gridwalk-cli solve -", "sad\n"},
        {"echo " ISLAND " >i; gridwalk-cli solve --every-cell --strategy 13 i",
         "Accepted : Maximum value = 13\n"},
        {"echo 2 3 4 1 1 1 1 1 1 1 1 1 1 3 1 1 1 1 1 | gridwalk-cli solve --problem beer", "happy\nhappy\n"},
        {"echo 5 1 1 1 2 3 | gridwalk-cli solve --explain | sed -n '1p;$p'",
         "1\n  2. Move 1 of 1 on the way to target 1 goes from (1, 1) to (2, 3).\n"},
        {"printf '2\\n3 1\\n1 1\\n1 1\\n3 1\\n1 1\\n1 1' | gridwalk-cli flags --strategy 14",
         "14 12 1\n1 1 1\n1 1 1\n\n14 12 1\n1 1 1\n1 1 1\n"},
        {"printf '8 8 2 7 1 10 5 9 10\\n\\n8 8 2 7 1 10 5 9 10' | gridwalk-cli bruno --strategy 10",
         "3 0 1 0 0 1 4\n3 0 1 0 0 1 4\n"},
        {"echo 14 12 1 1 1 1 1 1 1 | gridwalk-cli bruno --candidates 1 --strategy 14", "4\n"},
        {"echo " ISLAND " | gridwalk-cli validate", ""},
        {"echo gridwalk 1 problem navigation case size 8 candidate 0 2 3 candidate 4 6 1 bruno 4 5 end | gridwalk-cli validate",
         "<stdin>: case 1: the number of candidates K is 2, but the contest allows 7\n", 1},
        {"echo 501 1 1 1 1 1 | gridwalk-cli validate | wc -l; echo 501 1 1 1 1 1 | gridwalk-cli validate >/dev/null",
         "2\n", 1},
        {"echo 5 1 1 1 2 3 | gridwalk-cli convert - k.gridwalk && gridwalk-cli convert k.gridwalk k && cat k.gridwalk k",
         "gridwalk 2\nproblem knight\n\ncase\nsize 5\nknight 1 1\ntarget 2 3\n\nend\n5 1\n1 1\n2 3\n"},
        {"echo " ISLAND " | gridwalk-cli convert --strategy 12 - i.gridwalk && gridwalk-cli solve i.gridwalk",
         "Accepted : Maximum value = 12\n"},
        {"echo " ISLAND
         " | gridwalk-cli convert --strategy 8 - i.gridwalk && gridwalk-cli solve --every-cell i.gridwalk",
         "Accepted : Maximum value = 8\n"},
        {"echo " ISLAND " | gridwalk-cli solve", "Accepted : Maximum value = 8\n"},
        {"gridwalk-cli --version; gridwalk --version",
         "gridwalk-cli " GW_VERSION "\ngridwalk " GW_VERSION "\n"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(runs); i++) {
        const Ran ran = sh("%s", runs[i].command);
        g_assert_cmpstr(ran.err, ==, "");
        g_assert_cmpstr(ran.out, ==, runs[i].out);
        g_assert_cmpint(ran.status, ==, runs[i].status);
    }
}

static void what_cannot_be_used_is_named_and_exits_with_2(void)
{
    static const char *const runs[][2] = {
        {"printf '5 1\\n1 1\\n9 9' >bad; gridwalk-cli solve bad", "bad:3:1: found Target 1 at (9, 9)"},
        {"gridwalk-cli solve missing", "missing: cannot be read: No such file"},
        {"gridwalk-cli solve .", ".: cannot be read: Is a directory"},
        {"yes 1 2>/dev/null | gridwalk-cli solve", "<stdin>:1:1: found more than 16 MiB"},
        {"gridwalk-cli solve /dev/zero", "/dev/zero:1:1: found more than 16 MiB"},
        {"echo 2 3 4 1 1 1 1 1 1 1 1 1 1 3 1 1 1 1 1 | gridwalk-cli solve", "choose one with --problem"},
        {"echo " UNFINISHED " | gridwalk-cli solve", "Case 1 is unfinished. Place the festival."},
        {"echo " UNFINISHED " | gridwalk-cli convert - lost.txt", "Case 1 is unfinished"},
        {"echo " UNFINISHED " | gridwalk-cli solve --problem knight",
         "found a scenario for beer, expected one for knight"},
        {"echo 5 1 1 1 2 3 | gridwalk-cli flags", "expected one for navigation"},
        {"echo 5 1 1 1 2 3 | gridwalk-cli solve >/dev/full", "No space left"},
        {"gridwalk-cli solve --strategy 11", "--strategy: found “11”, expected 14, 13, 12, 10"},
        {"gridwalk-cli solve --problem chess", "--problem: found “chess”"},
        {"gridwalk-cli solve a b", "found 2 file names"},
        {"gridwalk-cli solve --fast", "--fast"},
        {"gridwalk-cli starter --problem beer --language java --solved",
         "a model solution with --language c++|python"},
        {"gridwalk-cli dance", "not a command"},
        {"gridwalk-cli", "Usage"},
        {"printf '8 8 2 7 1 10 5 9 10\\n1 2 3' | gridwalk-cli bruno --strategy 10",
         "<stdin>:2:1: found 3 flags"},
        {"echo 1 1 1 1 1 1 1 1 1 | gridwalk-cli bruno", "Anna never writes"},
        {"gridwalk-cli bruno --candidates 8", "--candidates"},
        {"env -u DISPLAY -u WAYLAND_DISPLAY GDK_BACKEND=x11 ASAN_OPTIONS=detect_leaks=0 gridwalk",
         "gridwalk --export"},
        {"echo 5 1 1 1 2 3 | gridwalk --export a.bmp -", "must end in .png, .svg, .pdf, .gif or .html"},
        {"echo 5 1 1 1 2 3 | gridwalk --export a.png --case 2 -", "--case: found “2”, expected 1"},
        {"echo 5 1 1 1 2 3 | gridwalk --export a.png --step 3 -", "--step: found “3”, expected 0..2"},
        {"echo 5 1 1 1 2 3 | gridwalk --export a.png --width 16385 -", "16,384"},
        {"echo 5 1 1 1 2 3 | gridwalk --export a.png --theme blue -", "light|dark|print"},
        {"echo 5 1 1 1 2 3 | gridwalk --export a.png --layers slots -", "heat,distances,routes,mistake"},
        {"echo 5 1 1 1 2 3 | gridwalk --export a.png --region 1,1,nan,2 -", "--region"},
        {"gridwalk --width 5", "need --export"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(runs); i++) {
        const Ran ran = sh("%s", runs[i][0]);
        assert_contains(ran.err, runs[i][1]);
        g_assert_cmpstr(ran.out, ==, "");
        g_assert_cmpint(ran.status, ==, 2);
    }
    g_assert_false(g_file_test(scratch("lost.txt"), G_FILE_TEST_EXISTS) ||
                   g_file_test(scratch("a.png"), G_FILE_TEST_EXISTS));
}

static void convert_warns_of_a_dropped_setting(void)
{
    const Ran ran =
        sh("echo gridwalk 1 problem beer box 3 case home 0 0 festival 1 1 end | gridwalk-cli convert - -");
    g_assert_cmpstr(ran.out, ==, "1\n0\n0 0\n1 1\n");
    assert_contains(ran.err, "“Bottles in a box” goes from 3 back to 20");
}

static void convert_and_export_leave_the_old_file_when_room_runs_out(void)
{
    sh("(echo 500 999; seq 1 500 | sed 's/.*/& 1\\n& 2/') >big; echo 5 1 1 1 2 3 >small; gridwalk-cli convert small o.gridwalk; gridwalk --export o.png small");
    const char *before = sh("cksum o.gridwalk o.png").out;
    assert_no_verdict("ulimit -f 1; gridwalk-cli convert big o.gridwalk", "o.gridwalk: cannot be written");
    assert_contains(sh("ulimit -f 1; gridwalk --export o.png big").err, "o.png: cannot be written");
    g_assert_cmpstr(sh("cksum o.gridwalk o.png").out, ==, before);
}

static void the_default_strategy_is_8_and_a_stored_file_keeps_its_own(void)
{
    const Ran ran = sh(
        "strategy() { gridwalk-cli convert - s.gridwalk && grep strategy s.gridwalk; }; echo 1 5 1 1 1 2 2 | strategy;"
        "for line in '' 'strategy 13'; do echo gridwalk 1 problem navigation $line case size 5 end | strategy; done");
    g_assert_cmpstr(ran.out, ==, "strategy 8\nstrategy 10\nstrategy 13\n");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(commands_print_what_they_promise);
    ADD_TEST(what_cannot_be_used_is_named_and_exits_with_2);
    ADD_TEST(convert_warns_of_a_dropped_setting);
    ADD_TEST(convert_and_export_leave_the_old_file_when_room_runs_out);
    ADD_TEST(the_default_strategy_is_8_and_a_stored_file_keeps_its_own);
    return g_test_run();
}
