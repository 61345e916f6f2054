/* The languages whose compilers only CI installs. */
#include "tests/support/support.h"

static void right_programs_are_accepted_in_the_sandbox(void)
{
    assert_verdict(QUICKLY " --problem beer $C/stdin.js", "Accepted\n", "of its 5 s");
    assert_verdict(QUICKLY " --problem beer $C/Walk.kt", "Accepted\n", "kotlinc");
    assert_verdict(QUICKLY " --problem beer $C/walk.go", "Accepted\n", "go build");
    assert_verdict(QUICKLY " --problem beer $C/walk.rs", "Accepted\n", "rustc");
}

static void each_reads_dev_stdin_and_has_its_failures_named(void)
{
    static const char *const programs[][4] = {
        {"a.kt", "fun main() { println(java.io.File(\"/dev/stdin\").readText().length) }", "Wrong Answer",
         "yours 68"},
        {"a.rs", "fn main() { println!(\"{}\", std::fs::read(\"/dev/stdin\").unwrap().len()) }",
         "Wrong Answer", "yours 68"},
        {"b.rs", "fn main() { let async = 3; println!(\"{}\", async) }", "Wrong Answer",
         "judged with --edition=2015"},
        {"c.rs", "fn main() { 1 + }", "Compile Error", "c.rs:1"},
        {"a.go", "package main\nfunc main() { x := 1 }", "Compile Error", "a.go:2"},
        {"a.js", "console.log(", "Compile Error", "SyntaxError"},
        {"b.js", "\nrequire('left-pad')", "Runtime Error", "b.js:2: The module “left-pad”"},
        {"c.js", "function f() { f() }\nf()", "Runtime Error", "stack overflow"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(programs); i++) {
        scratch_file(programs[i][0], programs[i][1]);
        assert_verdict(gw_phrase(ON_THE_SAMPLE " %s", programs[i][0]).text, programs[i][2], programs[i][3]);
    }
}

static void starters_build_and_are_wrong(void)
{
    static const char *const languages[] = {"javascript", "kotlin", "go", "rust"};
    for (gsize i = 0; i < G_N_ELEMENTS(languages); i++)
        assert_starters_are_wrong(languages[i]);
}

static void go_builds_a_file_of_any_name(void)
{
    static const char *const names[] = {"knight_test.go", "_2021_lee.go", "lee_windows.go"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *command = g_strdup_printf(
            "cp $C/knight_test.go %1$s; echo 5 1 1 1 2 3 | gridwalk-cli check --no-line --problem knight --input - %1$s",
            names[i]);
        assert_verdict(command, "Accepted", names[i]);
    }
}

static void node_has_the_judges_stack_and_runs_in_little_address_space(void)
{
    assert_verdict(
        "echo 300 1 1 1 2 3 | gridwalk-cli check --no-line --problem knight --input - $C/knight-deep.js",
        "Accepted", "");
    assert_verdict("ulimit -v 4000000; timeout 60 " ON_THE_SAMPLE " $C/stdin.js", "Accepted", "");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(right_programs_are_accepted_in_the_sandbox);
    ADD_TEST(each_reads_dev_stdin_and_has_its_failures_named);
    ADD_TEST(starters_build_and_are_wrong);
    ADD_TEST(go_builds_a_file_of_any_name);
    ADD_TEST(node_has_the_judges_stack_and_runs_in_little_address_space);
    return g_test_run();
}
