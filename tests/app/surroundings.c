/* The commands among other people's files, signals, locales and descriptors. */
#include <sys/socket.h>
#include <unistd.h>

#include "core/base/install.h"
#include "tests/support/support.h"

#define KNIGHT "5 1\n1 1\n2 3\n"
#define CHECK "gridwalk-cli check --problem knight --budget 0.1"

static void a_counterexample_replaces_only_an_input_or_nothing(void)
{
    scratch_file("mine.c", "#include \"mine.h\"\nint main(void) { return 0; }\n");
    scratch_file("mine.h", "");
    scratch_file("notes.txt", "Buy 3 apples.\n");
    scratch_file("run.sh", "touch ran\n");
    sh("ln -s mine.c soft.txt && ln mine.c hard.txt && mkdir folder && cksum mine.* notes.txt run.sh >before");
    static const char *const refused[] = {
        "mine.c mine.c",
        "soft.txt mine.c",
        "hard.txt mine.c",
        "mine.h mine.c",
        "notes.txt mine.c",
        "folder mine.c",
        "run.sh --command \"sh run.sh\"",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(refused); i++) {
        const Ran ran = sh(CHECK " --counterexample %s", refused[i]);
        g_assert_cmpint(ran.status, ==, 2);
        g_assert_cmpstr(ran.out, ==, "");
    }
    g_assert_cmpstr(sh("cksum mine.* notes.txt run.sh").out, ==, contents_of(scratch("before")));
    const Ran ran =
        sh(": >empty; echo 1 0 0 0 5 5 >town; for out in empty town new; do " CHECK
           " --counterexample $out mine.c >/dev/null; gridwalk-cli validate --problem knight $out; done");
    g_assert_cmpstr(ran.err, ==, "");
    g_assert_cmpint(ran.status, ==, 0);
}

static void no_output_replaces_its_own_input_at_a_loss(void)
{
    static const char *const refused[][2] = {
        {"5 1 # five\n1 1\n2 3\n", "gridwalk-cli convert in in"},
        {"5 1 # five\n1 1\n2 3\n", "gridwalk-cli convert - in <in"},
        {"gridwalk 1 problem beer box 3 case home 0 0 festival 1 1 end", "gridwalk-cli convert in in"},
        {KNIGHT, "ln -sf in link.gridwalk; gridwalk-cli convert in link.gridwalk"},
        {KNIGHT, "ln -sf in link.svg; gridwalk --export link.svg in"},
        {KNIGHT, "ln -sf in step-01.png; gridwalk --export step.png --every-step in"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(refused); i++) {
        scratch_file("in", refused[i][0]);
        const Ran ran = sh("%s", refused[i][1]);
        g_assert_cmpstr(contents_of(scratch("in")), ==, refused[i][0]);
        assert_contains(ran.err, "OUT is the input itself");
        g_assert_cmpint(ran.status, ==, 2);
    }
    scratch_file("in", "Round 2\r\n# mine\r\n\r\n5 1  1 1  2 3");
    g_assert_cmpstr(sh("gridwalk-cli convert in in && cat in").out, ==, "Round 2\n# mine\n\n" KNIGHT);
}

static void descriptors_and_pipes_are_written_in_place(void)
{
    static const char *const commands[] = {
        "gridwalk-cli convert in /dev/stdout >>log",
        "gridwalk-cli convert in /dev/fd/7 7>>log",
        "ln -sf /dev/stderr link; gridwalk-cli convert in link 2>>log",
        "exec 8>>log; gridwalk-cli convert in /proc/$$/fd/8",
        "(echo old; gridwalk-cli convert in /proc/self/fd/1) >log",
        "mkfifo pipe; (sleep 0.2; cat pipe >>log) & gridwalk-cli convert in pipe; wait",
    };
    scratch_file("in", KNIGHT);
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        scratch_file("log", "old\n");
        g_assert_cmpint(sh("%s", commands[i]).status, ==, 0);
        g_assert_cmpstr(contents_of(scratch("log")), ==, "old\n" KNIGHT);
    }
    assert_contains(sh("gridwalk-cli convert in - >/dev/full").err, "<stdout>: cannot be written");
}

static void a_signal_in_mid_write_leaves_no_litter(void)
{
    scratch_file("in", KNIGHT);
    scratch_file("hook.c", "#include <signal.h>\nint fsync(int fd) { return raise(SIGTERM); }\n");
    g_assert_cmpint(sh("gcc -shared -fPIC -o hook.so hook.c && mkdir out && echo >out/a.svg").status, ==, 0);
    static const char *const commands[] = {"gridwalk-cli convert in out/a.svg",
                                           "gridwalk --export out/a.svg in"};
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        g_assert_cmpstr(
            sh("ASAN_OPTIONS=verify_asan_link_order=0 LD_PRELOAD=./hook.so %s; echo $?; ls -A out; cat out/*",
               commands[i])
                .out,
            ==, "143\na.svg\n\n");
}

static void an_ignored_hang_up_stays_ignored(void)
{
    scratch_file("hang-up.sh", "until [ -s \"$1\" ]; do :; done; kill -HUP $(cat \"$1\")\n");
    const Ran ran =
        sh("nohup " CHECK " --no-sandbox --command \"sh hang-up.sh $PWD/pid\" & echo $! >pid; wait $!");
    g_assert_true(g_str_has_prefix(ran.out, "Wrong Answer"));
    g_assert_cmpint(ran.status, ==, 1);
}

static void dot_dot_leaves_a_linked_folder_where_it_really_is(void)
{
    sh("mkdir -p real/deep decoy && ln -s ../real/deep decoy/link && echo 'print(7001)' >real/sol.py && echo 'print(7002)' >decoy/sol.py");
    assert_contains(sh("cd decoy/link && " CHECK " ../sol.py").out, "7001");
    assert_contains(sh(CHECK " decoy/link/../sol.py").out, "7001");
    assert_contains(sh("cd decoy/link && " CHECK " --command 'python3 ../sol.py'").out, "7001");
}

static void closed_descriptors_are_named_or_not_needed(void)
{
    g_assert_true(g_str_has_prefix(sh(CHECK " --command true <&-").out, "Wrong Answer"));
    g_assert_true(g_str_has_prefix(sh(CHECK " --command true <&- 2>&-").out, "Wrong Answer"));
    g_assert_true(g_str_has_prefix(sh(CHECK " --command true >&-").err, "<stdout>: cannot be written"));
    g_assert_true(g_str_has_prefix(sh("gridwalk-cli solve <&-").err, "<stdin>: cannot be read"));
}

static void a_locale_changes_neither_json_nor_the_sense_of_a_message(void)
{
    g_assert_cmpint(
        sh("mkdir locales; localedef -i de_DE -f ISO-8859-1 locales/de_DE & localedef -i ko_KR -f EUC-KR locales/ko_KR.EUC-KR; wait")
            .status,
        ==, 0);
    assert_contains(
        sh("LOCPATH=$PWD/locales LC_ALL=de_DE " CHECK " --json --wall-limit 0.05 --command 'sleep 9'").out,
        "after 0.05 s");
    static const char *const commands[] = {"solve missing", "solve --explain in",
                                           "check --problem knight --command true", "validate vast"};
    scratch_file("in", KNIGHT);
    scratch_file("vast", "600 1 1 1 2 3");
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        const Ran ran =
            sh("LOCPATH=$PWD/locales LC_ALL=ko_KR.EUC-KR gridwalk-cli %s 2>&1 | iconv -f EUC-KR -t UTF-8",
               commands[i]);
        g_assert_cmpint(ran.status, ==, 0);
        g_assert_true(g_regex_match_simple("\\p{Hangul}", ran.out, 0, 0));
    }
}

static void a_stray_folder_in_the_prefix_is_not_taken_for_the_build(void)
{
    g_autofree char *program = gw_install_program("gridwalk-cli");
    g_autofree char *warden = gw_install_program("gridwalk-warden");
    sh("mkdir -p prefix/bin prefix/libexec prefix/app prefix/data/gridwalk && cp '%s' prefix/bin && cp '%s' prefix/libexec && touch prefix/app/gridwalk-warden",
       program, warden);
    g_assert_true(g_str_has_prefix(sh("prefix/bin/" CHECK " --command true").out, "Wrong Answer"));
}

/* This kind of socket keeps each write apart. */
static void the_answer_comes_before_its_reasons(void)
{
    int ends[2];
    g_assert_cmpint(socketpair(AF_UNIX, SOCK_SEQPACKET, 0, ends), ==, 0);
    g_autofree char *program = gw_install_program("gridwalk-cli");
    const char *command[] = {program, "solve", "--explain", scratch_file("in", KNIGHT), NULL};
    g_assert_true(
        g_spawn_async_with_fds(NULL, (char **)command, NULL, 0, NULL, NULL, NULL, -1, ends[1], -1, NULL));
    close(ends[1]);
    char first[64] = {0};
    g_assert_cmpint(read(ends[0], first, sizeof first - 1), >, 0);
    g_assert_cmpstr(first, ==, "1\n");
    close(ends[0]);
}

static void an_out_replaces_only_what_its_option_writes(void)
{
    static const char *const lesson =
        "gridwalk 2 problem knight case size 5 knight 1 1 target 2 3 notes title \"Mine\" end";
    const char *const refused[][3] = {
        {"kept.gridwalk", lesson, CHECK " --command true --counterexample kept.gridwalk"},
        {"kept.txt", "# week 3\n" KNIGHT, CHECK " --command true --counterexample kept.txt"},
        {"kept.gridwalk", lesson, "gridwalk-cli convert in kept.gridwalk"},
        {"kept.c", "int main(void) {}\n", "gridwalk-cli convert in kept.c"},
        {"kept.csv", "name,verdict,mark\nkim,good,9\n",
         "gridwalk-cli grade --problem beer --csv kept.csv class"},
        {"kept.c", "int main(void) {}\n", "gridwalk-cli grade --problem beer --html kept.c class"},
        {"kept.pdf", "%PDF-1.5\nmy lecture\n", "gridwalk --export kept.pdf in"},
        {"kept-01.svg", "<svg>my drawing</svg>\n", "gridwalk --export kept.svg --every-step in"},
    };
    scratch_file("in", KNIGHT);
    sh("mkdir class; touch class/late.zip");
    for (gsize i = 0; i < G_N_ELEMENTS(refused); i++) {
        scratch_file(refused[i][0], refused[i][1]);
        assert_no_verdict(refused[i][2], "it is not replaced");
        g_assert_cmpstr(contents_of(scratch(refused[i][0])), ==, refused[i][1]);
    }
    const Ran twice = sh(
        "set -e; for i in 1 2; do for out in a.png a.svg a.pdf a.gif; do gridwalk --export $out --width 99 in; gridwalk --export $out --width 99 --no-scenario in; done;"
        "gridwalk-cli convert kept.gridwalk a.gridwalk; gridwalk-cli convert in a.txt; gridwalk-cli grade --problem beer --csv a.csv --html a.html class; done");
    g_assert_cmpint(twice.status, ==, 0);
    assert_no_verdict("sed -i 's/\r$/,bonus\r/' a.csv; gridwalk-cli grade --problem beer --csv a.csv class",
                      "it is not replaced");
}

static void text_that_was_not_decoded_is_never_saved_as_something_else(void)
{
    scratch_file(
        "stray.gridwalk",
        "gridwalk 2\nproblem beer\ncase home 0 0 festival 800 0\nnotes\ntitle \"맥주\"\ntext \"caf\xE9\"\nend\n");
    assert_no_verdict(" gridwalk-cli convert stray.gridwalk copy.gridwalk", "stray.gridwalk:6:10: ");
    g_assert_null(contents_of(scratch("copy.gridwalk")));
    g_assert_cmpstr(sh("gridwalk-cli solve stray.gridwalk").out, ==, "happy\n");
    assert_no_verdict(
        "sed '/^text/d; s/맥주/日本語/' stray.gridwalk | iconv -t SHIFT-JIS >j.gridwalk; gridwalk-cli convert j.gridwalk j.gridwalk",
        "--encoding");
    assert_contains(
        sh("gridwalk-cli convert --encoding SHIFT-JIS j.gridwalk j.gridwalk && cat j.gridwalk").out,
        "title \"日本語\"");
    scratch_file("titled", "# caf\xE9\n5 1  1 1  2 3");
    g_assert_cmpint(sh("gridwalk-cli convert titled titled").status, ==, 0);
    g_assert_cmpstr(contents_of(scratch("titled")), ==, "# caf\xE9\n" KNIGHT);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(a_counterexample_replaces_only_an_input_or_nothing);
    ADD_TEST(no_output_replaces_its_own_input_at_a_loss);
    ADD_TEST(descriptors_and_pipes_are_written_in_place);
    ADD_TEST(a_signal_in_mid_write_leaves_no_litter);
    ADD_TEST(an_ignored_hang_up_stays_ignored);
    ADD_TEST(dot_dot_leaves_a_linked_folder_where_it_really_is);
    ADD_TEST(closed_descriptors_are_named_or_not_needed);
    ADD_TEST(a_locale_changes_neither_json_nor_the_sense_of_a_message);
    ADD_TEST(a_stray_folder_in_the_prefix_is_not_taken_for_the_build);
    ADD_TEST(the_answer_comes_before_its_reasons);
    ADD_TEST(an_out_replaces_only_what_its_option_writes);
    ADD_TEST(text_that_was_not_decoded_is_never_saved_as_something_else);
    return g_test_run();
}
