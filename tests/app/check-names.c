/* Neither a file's name nor what lies beside it decides a verdict, and messages keep the name. */
#include "tests/support/support.h"

static void a_program_may_be_named_like_the_library(void)
{
    assert_verdict(ON_THE_SAMPLE " $C/queue.py", "Accepted", "queue.py");
    for (int is_confined = FALSE; is_confined <= TRUE; is_confined++) {
        const char *check = is_confined ? ON_THE_SAMPLE : ON_THE_SAMPLE " --no-sandbox";
        g_autofree char *command = g_strdup_printf(
            "mkdir -p beside; cd beside; (cat $C/queue.py; echo __file__) >walk.py; echo 'class Queue: n = int(input())' >queue.py; echo '1 / 0' >heapq.py; %s walk.py",
            check);
        assert_verdict(command, "Accepted", "");
    }
    assert_verdict(
        "mkdir own; cd own; echo 'def answer(): return \"happy sad\"' >queue.py; echo 'from queue import answer; print(answer())' >a.py;" ON_THE_SAMPLE
        " a.py",
        "Accepted", "");
    assert_verdict(
        "(echo 'import random; random.seed(1)'; cat $C/navigation.py) >random.py; gridwalk-cli generate --problem navigation --kind samples --seed 0 |"
        "gridwalk-cli check --problem navigation --input - random.py",
        "Accepted", "");
}

static void messages_have_the_users_name_and_never_ours(void)
{
    static const char *const programs[][4] = {
        {"walk (1).py", "\ndef f(): f()\nf()", "Runtime Error", "walk (1).py:2: This is a stack overflow"},
        {"no-ending", "import sys\nprint(deque())", "Runtime Error", "no-ending:2: It uses names"},
        {"9205.java", "public class Main {\nint x = ; }", "Compile Error", "9205.java:2: error"},
        {"9206.java", "class A { public static void main(String[] a) {\na[1] = null; } }", "Runtime Error",
         "at A.main(9206.java:2)"},
        {"-walk.C", "#include <stdio.h>\nint main(void) { oops; }", "Compile Error", "/-walk.C:2:"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(programs); i++) {
        scratch_file(programs[i][0], programs[i][1]);
        const Ran ran = assert_verdict(gw_phrase(ON_THE_SAMPLE " './%s'", programs[i][0]).text,
                                       programs[i][2], programs[i][3]);
        g_assert_true(strstr(ran.out, "Gridwalk0") == NULL && strstr(ran.out, "Main.java") == NULL);
    }
}

static void tests_and_leftovers_are_no_part_of_a_submission(void)
{
    const Ran ran = sh(
        "C='%s'; cp -r $C/class .; cd class; new() { mkdir -p $1; cp $C/$2 $1/$3; cd $1; };"
        "(new pytest queue.py a.py; mkdir tests; touch tests/__init__.py; printf 'import a\\ndef test_it(): pass' >tests/check.py; echo 'import io' >conftest.py);"
        "(new fed queue.py z.py; printf 'import sys, io\\nsys.stdin = io.StringIO(\"0\")\\nimport z\\nassert z' >test.py);"
        "(new c-tests one-line.c walk.c; echo 'int main(void) { assert(1); }' >test_walk.c; echo 'print(1)' >generate.py);"
        "(new copies queue.py walk.py; cp walk.py 'walk copy.py'; sed s/1000/9/ walk.py >walk_BACKUP_12.py; echo 'print(3)' >scratch.py);"
        "(new called-test queue.py test.py; touch __init__.py);"
        "(new two queue.py a.py; sed s/1000/9/ a.py >b.py);"
        "gridwalk-cli grade --no-line --problem beer --csv - . | grep '^\"[a-z]' | cut -d, -f1,2 | tr -d '\"' | LC_ALL=C sort | xargs",
        source_path("tests/cases"));
    g_assert_cmpstr(
        ran.out, ==,
        "c-tests,Accepted called-test,Accepted code-runner-py,Accepted copies,Accepted fed,Accepted java-maven,Accepted pytest,Accepted python-unittest,Accepted two/a.py,Accepted two/b.py,Wrong Answer\n");
    assert_verdict(ON_THE_SAMPLE " $C/class/python-unittest/*.py", "Accepted", "");
}

static void a_legacy_encoding_changes_no_verdict_or_is_named_as_the_cause(void)
{
    scratch_file("comments.py", "# 맥주\nprint('happy\\nsad')  # café\n");
    scratch_file("names.py", "답 = 'happy\\nsad'\nprint(답)\n");
    assert_verdict("sed 2s/caf.*// comments.py | iconv -t CP949 >a.py;" ON_THE_SAMPLE " a.py", "Accepted",
                   "");
    assert_verdict("sed '1s/.*/# coding: utf-8/' comments.py | iconv -t CP1252 >a.py;" ON_THE_SAMPLE " a.py",
                   "Accepted", "");
    assert_no_verdict("iconv -t CP949 names.py >a.py;" ON_THE_SAMPLE " a.py", "a.py:1: Line 1 is not UTF-8");
    assert_verdict(ON_THE_SAMPLE " --encoding CP949 a.py", "Accepted", "");
    assert_verdict("(echo '# coding: cp949'; cat a.py) >b.py;" ON_THE_SAMPLE " b.py", "Accepted", "");
    assert_no_verdict(ON_THE_SAMPLE " --encoding runes a.py", "--encoding: found “runes”");
}

static void unfenced_code_is_judged_without_its_prose(void)
{
    assert_verdict(
        "gridwalk-cli check --problem knight --input $C/posts/unfenced-post.txt $C/posts/unfenced-post.txt",
        "Wrong Answer", "Target 3: yours 0, right 2");
    scratch_file(
        "whole",
        "\"\"\"\nThe beer walk, as it was set\n\"\"\"\nsay = print\nfor word in 'happy', 'sad':\n    say(word)\n# That is all there is\n");
    assert_verdict(ON_THE_SAMPLE " whole", "Accepted", "");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(a_program_may_be_named_like_the_library);
    ADD_TEST(messages_have_the_users_name_and_never_ours);
    ADD_TEST(tests_and_leftovers_are_no_part_of_a_submission);
    ADD_TEST(a_legacy_encoding_changes_no_verdict_or_is_named_as_the_cause);
    ADD_TEST(unfenced_code_is_judged_without_its_prose);
    return g_test_run();
}
