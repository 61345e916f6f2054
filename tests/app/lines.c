/* The line at fault, from a wrong source to what `check` and `grade` print. bench-lines asks the whole
 * corpus. */
#include "tests/support/corpus.h"

#define CHECK "gridwalk-cli check --problem knight --input bad.txt "

/* Prints an expression of `report`, which is the JSON on standard input. */
#define PICK " | python3 -c 'import json, sys; report = json.load(sys.stdin); print(%s)'"

static void write_wise(void)
{
    scratch_file("bad.txt", "3 2\n1 1\n2 3\n3 1\n");
    scratch_file("wise.py", contents_of(source_path("tests/cases/wise.py")));
}

static void the_report_names_the_line_as_a_compiler_does(void)
{
    write_wise();
    const Ran ran = sh(CHECK "wise.py");
    g_assert_cmpint(ran.status, ==, 1);
    assert_contains(ran.out, "\nwise.py:22: it reached (2, 3), and never went on from there\n\nInput:\n");
    g_assert_null(strstr(ran.out, "It passes"));
    g_assert_cmpstr(contents_of(scratch("wise.py")), ==, contents_of(source_path("tests/cases/wise.py")));
    g_assert_cmpstr(
        sh(CHECK "--json wise.py" PICK, "report[\"where\"], report[\"blame\"]").out, ==,
        "{'file': 'wise.py', 'line': 22, 'says': 'it reached (2, 3), and never went on from there'} None\n");
    g_assert_cmpstr(sh(CHECK "--json --no-line wise.py" PICK, "report[\"where\"]").out, ==, "None\n");
}

static void a_reader_may_leave_after_the_verdict(void)
{
    write_wise();
    const Ran ran =
        sh("mkdir own; (TMPDIR=$PWD/own " CHECK "wise.py; echo $? >status) | head -1; cat status; ls own");
    g_assert_cmpstr(ran.out, ==, "Wrong Answer\n1\n");
    g_assert_cmpstr(ran.err, ==, "");
    assert_contains(sh(CHECK "wise.py >/dev/full").err, "No space left");
}

static void a_habit_has_its_line_said_once(void)
{
    write_wise();
    scratch_file("opens.py", "import sys\nsys.stdin = open('input.txt')\nprint(input())\n");
    g_assert_cmpstr(sh(CHECK "opens.py | grep -c '^opens.py:2: '").out, ==, "1\n");
    g_assert_cmpstr(sh(CHECK "--json opens.py" PICK, "report[\"where\"][\"line\"]").out, ==, "2\n");
}

static void what_is_no_search_gets_no_line(void)
{
    write_wise();
    scratch_file("guess.py", "n, m = map(int, input().split())\nprint(*[n] * m)\n");
    g_assert_cmpstr(sh(CHECK "--json guess.py" PICK, "report[\"verdict\"], report[\"where\"]").out, ==,
                    "Wrong Answer None\n");
}

static void a_recursion_that_forgets_its_marks_keeps_its_input(void)
{
    g_autoptr(GString) text =
        g_string_new(contents_of(source_path("tests/cases/corpus/python/beer-recursive-thread.py")));
    g_assert_cmpuint(g_string_replace(text, "if w not in seen", "if w in seen or w >= 0", 0), ==, 1);
    g_string_replace(text, "sys.setrecursionlimit(", "(", 0);
    scratch_file("deep.py", text->str);
    g_assert_cmpstr(sh(QUICKLY " --problem beer --json deep.py" PICK,
                       "report[\"verdict\"], report[\"input\"] is not None")
                        .out,
                    ==, "Runtime Error True\n");
}

static void each_student_has_their_line(void)
{
    sh("mkdir class; sed 's/<= 20/< 20/' '%s' >class/kim.py; echo x >class/lee.zip",
       source_path("tests/cases/corpus/python/beer-stack-bottles.py"));
    g_assert_cmpstr(
        sh("gridwalk-cli grade --problem beer --json --csv marks.csv --html marks.html class" PICK,
           "[row[\"where\"] and row[\"where\"][\"line\"] for row in report[\"submissions\"]]")
            .out,
        ==, "[25, None]\n");
    assert_contains(contents_of(scratch("marks.html")),
                    "<p>kim.py:25: it turned down the way from Home to Festival");
    assert_contains(
        sh("python3 -c 'import csv; print(next(csv.DictReader(open(\"marks.csv\")))[\"where\"])'").out,
        "kim.py:25: ");
}

static void a_planted_line_is_named(gconstpointer name)
{
    g_autoptr(GArray) some = planted_mistakes(name);
    g_assert_cmpuint(some->len, ==, 1);
    const Located located = locate_planted(&g_array_index(some, Planted, 0));
    g_test_message("%s", located.said);
    g_assert_cmpint(located.named, ==, NAMED_PLANTED);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(the_report_names_the_line_as_a_compiler_does);
    ADD_TEST(a_reader_may_leave_after_the_verdict);
    ADD_TEST(a_habit_has_its_line_said_once);
    ADD_TEST(what_is_no_search_gets_no_line);
    ADD_TEST(a_recursion_that_forgets_its_marks_keeps_its_input);
    ADD_TEST(each_student_has_their_line);
    /* A move that is missing, a slip that a later line could make up for, and one under gdb. Then, on
     * terrains: two sizes that are swapped, a state that is lost, and a bound that is missing. */
    const char *const sample[] = {"^python/knight-class.py:1$",
                                  "^python/knight-class.py:5$",
                                  "^c/beer-recursive.c:4$",
                                  "^grids/python/tomatoes-days.py:3$",
                                  "^grids/python/one-wall-states.py:1$",
                                  "^grids/python/distances-matrix.py:4$"};
    for (gsize i = 0; i < G_N_ELEMENTS(sample); i++)
        g_test_add_data_func(gw_phrase("/a_planted_line_is_named/%zu", i).text, sample[i],
                             a_planted_line_is_named);
    return g_test_run();
}
