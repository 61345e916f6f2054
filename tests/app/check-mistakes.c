/* A program for every known mistake and every Wrong Answer code. Each must be caught with an input that
 * really fails it. */
#include "tests/support/support.h"

typedef struct {
    const char *problem, *mistake;
    const char *verdict; /* the start of the first line */
    const char *says;    /* may be NULL */
    int most_lines;      /* of the shrunk input; 0 for any */
} Wrong;

static const Wrong wrongs[] = {
    {"knight", "STOPS_AT_TARGETS", "Wrong Answer",
     "Target 2: yours 6, right 2.\nIt behaves like a search that does not go on", 4},
    {"knight", "ROW_ZERO", "Wrong Answer", "behaves like a board that has a row and a column 0", 3},
    {"knight", "NO_EDGES", "Wrong Answer", "behaves like a formula for a board with no edges", 3},
    {"knight", "FORGETS_4", "Wrong Answer", "behaves like a formula that forgets", 3},
    {"knight", "TYPO", "Wrong Answer", "behaves like a move table", 3},
    {"knight", "COUNTS_POPS", "Wrong Answer", NULL, 3},
    {"knight", "SEARCH_EACH", "Time Limit Exceeded", "One search from the knight"},
    {"knight", "SMALL_COUNTS", "Wrong Answer", NULL, 3},
    {"knight", "LAST_TARGET", "Wrong Answer", "Target 1000: yours 0"},
    {"beer", "LESS_THAN", "Wrong Answer", "behaves like “<”", 4},
    {"beer", "ROUNDS_DOWN", "Wrong Answer", "behaves like bottles rounded down", 4},
    {"beer", "KEEPS_VERDICT", "Wrong Answer",
     "Case 2: yours happy, right sad.\nIt behaves like a verdict kept", 7},
    {"beer", "KEEPS_MARKS", "Wrong Answer", "behaves like visited marks kept", 7},
    {"beer", "STOPS_AT_SAD", "Wrong Answer", "behaves like a program that stops", 7},
    {"beer", "IN_ORDER", "Wrong Answer", "behaves like a walk that takes the stores in input order", 6},
    {"beer", "COMPULSORY", "Wrong Answer", "behaves like a walk that must visit every store", 5},
    {"beer", "STRAIGHT_LINE", "Wrong Answer", "behaves like straight-line distance", 4},
    {"beer", "NO_ABSOLUTE", "Wrong Answer", "behaves like a missing absolute value", 4},
    {"beer", "ABSOLUTE_OF_SUM", "Wrong Answer", "behaves like a missing absolute value", 4},
    {"beer", "NEAREST", "Wrong Answer", "behaves like a greedy walk", 9},
    {"beer", "NEAREST_TO_FESTIVAL", "Wrong Answer", "behaves like a greedy walk", 9},
    {"beer", "BACKTRACKS", "Time Limit Exceeded", "never take the mark away"},
    {"beer", "MARKS_LATE", "Time Limit Exceeded"},
    {"beer", "EVERY_METRE", "Time Limit Exceeded"},
    {"beer", "SHORT_SUMS", "Wrong Answer", NULL, 4},
    {"beer", "TOO_FEW_STORES", "Wrong Answer"},
    {"beer", "TOO_FEW_CASES", "Wrong Answer", "Case 50: yours nothing"},
    {"navigation", "OUTSIDE", "Wrong Answer [1]", "(5, 0)", 10},
    {"navigation", "ZERO_FLAG", "Wrong Answer [2]", NULL, 10},
    {"navigation", "TWICE", "Wrong Answer [3]", NULL, 10},
    {"navigation", "MISSING", "Wrong Answer [4]", "Input:\n1\n7 7\n", 10},
    {"navigation", "SHORT_ANSWER", "Wrong Answer [5]", NULL, 10},
    {"navigation", "BAD_ACTION", "Wrong Answer [6]", NULL, 10},
    {"navigation", "ONE_OFFSET", "Wrong Answer [7]", "He says “south” for candidate 6", 10},
    {"navigation", "SHARES_STATE", "Wrong Answer [7]", NULL, 10},
    {"navigation", "CRASHES_ON_A_VIEW", "Runtime Error", "Bruno: It was ended by signal 6", 10},
};

/* Built and run without Gridwalk. For navigation, the contest's own way: one cell an island. */
static void assert_really_fails(const Wrong *wrong)
{
    const gboolean is_navigation = g_str_equal(wrong->problem, "navigation");
    if (g_str_equal(wrong->mistake, "SHARES_STATE")) /* in one process, the cheat works */
        return;
    g_assert_cmpint(sh("g++ -O2 -std=gnu++17 -I'%s' -o direct wrong.cpp '%s'", source_path("data/stubs"),
                       is_navigation ? source_path("tests/solutions/grader.cpp") : "-lm")
                        .status,
                    ==, 0);
    const Ran direct = sh("ulimit -t 2; timeout 0.3 ./direct <bad.txt >got && xargs <got");
    if (wrong->verdict[0] != 'W')
        g_assert_cmpint(direct.status, !=, 0);
    else if (is_navigation)
        g_assert_true(g_str_has_prefix(direct.out, wrong->verdict));
    else
        g_assert_cmpstr(direct.out, !=, sh("gridwalk-cli solve bad.txt | xargs").out);
}

static void is_caught(gconstpointer data)
{
    const Wrong *wrong = data;
    const gboolean is_slow = wrong->verdict[0] == 'T';
    const Ran ran = sh(
        "rm -f bad.txt; (echo '#define MISTAKE %s'; cat '%s/%s.cpp') >wrong.cpp; gridwalk-cli check --problem %s --counterexample bad.txt %s wrong.cpp",
        wrong->mistake, source_path("tests/solutions"), wrong->problem, wrong->problem,
        is_slow                 ? "--budget 0.001 --time-limit 0.5 --memory-limit 4096"
        : wrong->most_lines > 0 ? "--budget 60"
                                : "--budget 0.5");
    if (!g_str_has_prefix(ran.out, wrong->verdict) || ran.status != 1)
        g_error("%s%s", ran.out, ran.err);
    if (wrong->says != NULL)
        assert_contains(ran.out, wrong->says);
    else
        g_assert_null(strstr(ran.out, "behaves like"));
    g_assert_cmpint(sh("gridwalk-cli validate bad.txt").status, ==, 0);
    if (wrong->most_lines > 0)
        g_assert_cmpint(g_ascii_strtoll(sh("wc -l <bad.txt").out, NULL, 10), <=, wrong->most_lines);
    assert_really_fails(wrong);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(wrongs); i++)
        g_test_add_data_func(gw_phrase("/%s/%s", wrongs[i].problem, wrongs[i].mistake).text, &wrongs[i],
                             is_caught);
    return g_test_run();
}
