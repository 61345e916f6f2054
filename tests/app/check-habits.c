/* Failures that no input explains get their real cause, and faults that do no harm get a warning. */
#include "tests/support/support.h"

static void assert_no_input_is_blamed(const char *source, const char *verdict, const char *says)
{
    g_autofree char *command = g_strconcat(QUICKLY " --problem beer --counterexample bad.txt ", source, NULL);
    g_assert_null(strstr(assert_verdict(command, verdict, says).out, "Input:"));
    g_assert_null(contents_of(scratch("bad.txt")));
}

static void an_opened_file_is_named_and_can_be_supplied(void)
{
    assert_no_input_is_blamed("$C/file-input.cpp", "Wrong Answer", "file-input.cpp:10: It opens “input.txt”");
    assert_no_input_is_blamed("$C/file-input.py", "Runtime Error", "file-input.py:2: It opens “input.txt”");
    assert_verdict(ON_THE_SAMPLE " --input-name input.txt $C/file-input.cpp", "Accepted", "");
    assert_verdict(ON_THE_SAMPLE " --input-name input.txt $C/file-input.py", "Accepted", "");
    scratch_file("writes.py", "\nprint('happy\\nsad', file=open('walk.out', 'w'), flush=True)");
    assert_no_input_is_blamed("writes.py", "Wrong Answer", "writes.py:2: It writes to “walk.out”");
    assert_verdict(ON_THE_SAMPLE " --output-name walk.out writes.py", "Accepted", "");
    assert_no_verdict(ON_THE_SAMPLE " --input-name ../in writes.py", "cannot be supplied");
}

static void a_guarded_file_is_not_blamed(void)
{
    scratch_file(
        "guarded.py",
        "import os, sys\nif os.path.exists('in.txt'): sys.stdin = open('in.txt')\nfor _ in range(int(input())): print('happy')");
    g_assert_null(strstr(assert_verdict(QUICKLY " --problem beer guarded.py", "Wrong Answer", "Input:").out,
                         "It opens"));
}

static void other_habits_are_named_with_their_line(void)
{
    assert_no_input_is_blamed("$C/scanf_s.c", "Compile Error",
                              "scanf_s.c:11: “scanf_s” belongs to Visual C++");
    scratch_file("windows.cpp", "\n#include \"stdafx.h\"\nint main() {}");
    assert_no_input_is_blamed("windows.cpp", "Compile Error", "windows.cpp:2: “stdafx”");
    assert_no_input_is_blamed("$C/nbsp.py", "Compile Error", "nbsp.py:2: The source has no-break spaces");
    /* With a name that no machine has. */
    sh("sed s/numpy/numpie/ '%s' >module.py", source_path("tests/cases/needs-numpy.py"));
    assert_no_input_is_blamed("module.py", "Runtime Error", "module.py:1: The module “numpie”");
    scratch_file("asks.py", "\nt = input('How many? ')\nprint('happy\\nsad')");
    assert_no_input_is_blamed("asks.py", "Wrong Answer", "asks.py:2: It prints “How many?”");
    assert_no_input_is_blamed("$C/Endless.java", "Runtime Error", "Endless.java:1: This is a stack overflow");
    scratch_file(
        "endless.c",
        "int f(int n)\n{ volatile int a[9]; a[0] = n; return f(n + 1) + a[0]; }\nint main(void) { return f(0); }");
    assert_no_input_is_blamed("endless.c", "Runtime Error", "This is a stack overflow");
    const Ran ran = assert_verdict(QUICKLY " --problem navigation $C/nav-own-grader.cpp", "Compile Error",
                                   "brings its own main or SetFlag");
    g_assert_null(strstr(ran.out, "multiple definition"));
}

static void a_compact_source_runs_or_names_the_java_that_it_needs(void)
{
    scratch_file("walk.java", "\nvoid main() { IO.println(\"happy\\nsad\"); }");
    if (sh("[ $(javac -version 2>&1 | grep -oP 'javac \\K\\d+') -ge 25 ]").status == 0)
        assert_verdict(ON_THE_SAMPLE " walk.java", "Accepted", "");
    else
        assert_no_input_is_blamed("walk.java", "Compile Error", "walk.java:2: This is a compact source file");
    scratch_file("walk.java", "class A { void main() {} }}");
    g_assert_null(strstr(assert_verdict(ON_THE_SAMPLE " walk.java", "Compile Error", "").out, "compact"));
}

static void the_sanitizers_warn_and_leave_the_verdict(void)
{
    assert_verdict(QUICKLY " --problem beer $C/overflow-global.cpp", "Accepted\n",
                   "Warning: overflow-global.cpp:15: the sanitizers found");
    scratch_file(
        "past.cpp",
        "#include <vector>\n#include <cstdio>\nint main() { std::vector<int> v(2); v.pop_back();\nstd::printf(\"%d\", v[1]); }");
    assert_verdict(QUICKLY " --problem beer past.cpp", "Wrong Answer", "past.cpp:4: the sanitizers found");
    sh("mkdir -p bare; printf '#!/bin/sh\\ncase \"$*\" in *-fsanitize*) echo ld: cannot find -lasan; exit 1;; esac; exec %%s \"$@\"\\n' $(command -v g++) >bare/g++; chmod +x bare/g++");
    assert_verdict("PATH=$PWD/bare:$PATH " ON_THE_SAMPLE " $C/overflow-global.cpp", "Accepted\n",
                   "The sanitizers were not run");
}

static void the_right_words_on_the_wrong_lines_are_a_warning_in_json_too(void)
{
    const Ran ran =
        sh("C='%s'; " ON_THE_SAMPLE
           " --json $C/one-line.c | python3 -c 'import json, sys; r = json.load(sys.stdin);"
           "print(r[\"verdict\"], [s.split(\"/\")[-1] for s in r[\"sources\"]], r[\"warnings\"])'",
           source_path("tests/cases"));
    assert_contains(ran.out,
                    "Accepted ['one-line.c'] ['The words are right, but the statement wants one line");
}

static void an_input_beyond_the_contest_is_said_to_be(void)
{
    assert_verdict("echo 600 1 1 1 2 3 | gridwalk-cli check --problem knight --input - --command 'echo 9'",
                   "Wrong Answer", "beyond the contest’s limits");
    assert_no_verdict(
        "echo 5 1 1 1 2 3 >in.txt; gridwalk-cli check --problem knight --input in.txt --counterexample in.txt --command true",
        "would replace");
}

static void a_terminal_shows_progress_and_a_pipe_does_not(void)
{
    const char *check = QUICKLY " --problem beer --command true";
    assert_contains(sh("script -qec '%s' /dev/null", check).out, "Trying inputs");
    g_assert_cmpstr(sh("%s", check).err, ==, "");
}

static void a_crash_in_a_thread_is_named_with_its_line(void)
{
    assert_verdict(QUICKLY " --problem beer $C/thread-crash.py", "Runtime Error",
                   "thread-crash.py:7: IndexError");
    scratch_file(
        "T.java",
        "class T { public static void main(String[] a) {\nnew Thread(() -> a[1] = null).start(); } }");
    assert_verdict(ON_THE_SAMPLE " T.java", "Runtime Error", "T.java:2: java.lang.ArrayIndexOutOfBounds");
}

static void what_cannot_be_seen_in_an_output_is_named(void)
{
    assert_verdict(ON_THE_SAMPLE " $C/nul-output.c", "Wrong Answer", "a NUL character");
    static const char *const outputs[][2] = {{"\\033[32mhappy sad", "colour code"},
                                             {"\\357\\273\\277happy sad", "byte order mark"},
                                             {"happy\\302\\240sad", "U+00A0"},
                                             {"happy sad \\342\\200\\213", "invisible character (U+200B)"}};
    for (gsize i = 0; i < G_N_ELEMENTS(outputs); i++) {
        g_autofree char *command = g_strdup_printf(ON_THE_SAMPLE " --command \"printf '%s'\"", outputs[i][0]);
        assert_verdict(command, "Wrong Answer", outputs[i][1]);
    }
}

static void what_keeps_java_from_starting_gets_its_remedy(void)
{
    if (sh("[ $(javac -version 2>&1 | grep -oP 'javac \\K\\d+') -ge 25 ]").status == 0)
        assert_verdict(ON_THE_SAMPLE " $C/NoStaticMain.java", "Accepted", "");
    else
        assert_no_input_is_blamed("$C/NoStaticMain.java", "Runtime Error",
                                  "NoStaticMain.java:19: It cannot be started");
    const Ran ran = assert_verdict(
        ON_THE_SAMPLE " $C/no-imports.md", "Compile Error",
        "no-imports.md:14: It uses names that it does not import. Add this at the top: import java.util.*;");
    g_assert_null(strstr(strstr(ran.out, ": error: ") + 1, ": error: "));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(an_opened_file_is_named_and_can_be_supplied);
    ADD_TEST(a_guarded_file_is_not_blamed);
    ADD_TEST(other_habits_are_named_with_their_line);
    ADD_TEST(a_compact_source_runs_or_names_the_java_that_it_needs);
    ADD_TEST(the_sanitizers_warn_and_leave_the_verdict);
    ADD_TEST(the_right_words_on_the_wrong_lines_are_a_warning_in_json_too);
    ADD_TEST(an_input_beyond_the_contest_is_said_to_be);
    ADD_TEST(a_terminal_shows_progress_and_a_pipe_does_not);
    ADD_TEST(a_crash_in_a_thread_is_named_with_its_line);
    ADD_TEST(what_cannot_be_seen_in_an_output_is_named);
    ADD_TEST(what_keeps_java_from_starting_gets_its_remedy);
    return g_test_run();
}
