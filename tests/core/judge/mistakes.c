/* A program for every known mistake and every Wrong Answer code. Each must be caught with an input that
 * really fails it. */
#include <signal.h>
#include <sys/resource.h>

#include "core/formats/judge-text.h"
#include "core/grade/exam.h"
#include "core/judge/checking.h"
#include "core/judge/report.h"
#include "core/model/contest.h"
#include "core/problems/catalog.h"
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
    {"knight", "COUNTS_POPS", "Wrong Answer", "behaves like a count of the squares taken", 3},
    {"knight", "STACK", "Wrong Answer", "behaves like a search with a stack", 3},
    {"knight", "SEARCH_EACH", "Time Limit Exceeded", "behaves like one whole search for each target"},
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
    {"beer", "BACKTRACKS", "Time Limit Exceeded", "behaves like backtracking", 60},
    {"beer", "MARKS_LATE", "Time Limit Exceeded", "behaves like a search that marks a place only"},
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

enum { TIME_LIMIT_MS = 500 };

/* Each problem's program is built twice in all, by Gridwalk and without it, and reads its mistake when it
 * runs. */
static GwProgram *programs[3];

static GwProgram *program_for(const GwCheck *check)
{
    const char *id = check->problem->id;
    GwProgram **program = &programs[gw_catalog_index(&gw_catalog, check->problem)];
    if (*program != NULL)
        return *program;
    scratch_file(
        "prelude",
        "#include <cstdlib>\nstatic const int chosen = std::atoi(std::getenv(\"MISTAKE\"));\n#define MISTAKE chosen\n");
    g_assert_cmpint(
        sh("cat prelude '%2$s/%1$s.cpp' >%1$s.cpp && g++ -O2 -std=gnu++17 -I'%3$s' -o %1$s %1$s.cpp '%4$s'",
           id, source_path("tests/solutions"), source_path("data/stubs"),
           g_str_equal(id, "navigation") ? source_path("data/packages/grader.cpp") : "-lm")
            .status,
        ==, 0);
    const char *sources[] = {scratch(gw_phrase("%s.cpp", id).text), NULL};
    *program = gw_check_build(check, &(GwSubmission){(char **)sources}, NULL);
    return *program;
}

static void choose_mistake(const Wrong *wrong)
{
    const char *number =
        sh("sed -n '/^enum Mistake/,/^}/p' %s.cpp | grep -oE '[A-Z_0-9]{4,}' | awk '$0 == \"%s\" { printf NR - 1 }'",
           wrong->problem, wrong->mistake)
            .out;
    g_assert_cmpint(g_ascii_strtoll(number, NULL, 10), >, 0);
    g_setenv("MISTAKE", number, TRUE);
}

static gint64 children_cpu_ms(void)
{
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000 +
           (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1000;
}

/* Run without Gridwalk. For navigation, the contest's own way: one cell an island. */
static void assert_really_fails(const Wrong *wrong)
{
    if (g_str_equal(wrong->mistake, "SHARES_STATE")) /* in one process, the cheat works */
        return;
    const gint64 before = children_cpu_ms();
    const Ran direct = sh("ulimit -c 0; ulimit -t 1; ./%s <bad.txt >got && xargs <got", wrong->problem);
    if (g_str_has_prefix(wrong->verdict, "Time Limit")) {
        g_test_message("%" G_GINT64_FORMAT " ms", children_cpu_ms() - before);
        g_assert_cmpint(children_cpu_ms() - before, >, TIME_LIMIT_MS);
    } else if (g_str_has_prefix(wrong->verdict, "Runtime Error")) {
        g_assert_cmpint(direct.status, ==, 128 + SIGABRT);
    } else if (g_str_equal(wrong->problem, "navigation")) {
        g_assert_true(g_str_has_prefix(direct.out, wrong->verdict));
    } else {
        g_assert_cmpint(direct.status, ==, 0);
        g_assert_cmpstr(direct.out, !=, sh("gridwalk-cli solve bad.txt | xargs").out);
    }
}

static void is_caught(gconstpointer data)
{
    const Wrong *wrong = data;
    GwCheck check = gw_check_defaults(gw_catalog_find(&gw_catalog, wrong->problem, NULL));
    check.limits.cpu_ms = TIME_LIMIT_MS;
    check.limits.memory_mib = 4096;
    check.limits.is_confined = FALSE; /* the mistake is chosen by a variable */
    check.budget_ms = wrong->most_lines == 0     ? wrong->verdict[0] == 'T' ? 1 : 500
                      : wrong->verdict[0] == 'T' ? 5000
                                                 : 60000;
    GwProgram *program = program_for(&check);
    choose_mistake(wrong);
    g_auto(GwReport) report = {0};
    g_assert_true(gw_check_run(&check, program, &report, NULL));

    g_autofree char *said = gw_report_text(&report);
    if (!g_str_has_prefix(said, wrong->verdict))
        g_error("%s", said);
    if (wrong->says != NULL)
        assert_contains(said, wrong->says);
    else
        g_assert_null(report.mistake);

    g_autofree char *input = gw_judge_text_write(report.outcome.input);
    scratch_file("bad.txt", input);
    g_assert_true(gw_contest_allows(report.outcome.input));
    if (wrong->most_lines > 0)
        g_assert_cmpint(g_ascii_strtoll(sh("wc -l <bad.txt").out, NULL, 10), <=, wrong->most_lines);
    assert_really_fails(wrong);

    /* A class is marked on the fixed inputs alone, and they must be enough. */
    g_auto(GwReport) marked = {0};
    g_assert_true(gw_exam(&check, program, &marked, NULL));
    g_assert_cmpint(marked.outcome.verdict, !=, GW_VERDICT_ACCEPTED);
}

static void count_tries(GwCheckProgress progress, gpointer tries)
{
    *(int *)tries += progress.phase == GW_PHASE_SHRINKING;
}

/* It first fails on 300 islands, and halving them alone would take more tries than this. */
static void the_case_to_blame_is_tried_alone_first(void)
{
    int tries = 0;
    GwCheck check = gw_check_defaults(gw_catalog_find(&gw_catalog, "navigation", NULL));
    check.limits.is_confined = FALSE;
    check.budget_ms = 60000;
    check.on_progress = count_tries;
    check.data = &tries;
    GwProgram *program = program_for(&check);
    choose_mistake(&(Wrong){"navigation", "ONE_OFFSET"});
    g_auto(GwReport) report = {0};
    g_assert_true(gw_check_run(&check, program, &report, NULL));
    g_assert_cmpint(gw_scenario_count(report.outcome.input), ==, 1);
    g_assert_cmpint(tries, <=, 10);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(wrongs); i++)
        g_test_add_data_func(gw_phrase("/%s/%s", wrongs[i].problem, wrongs[i].mistake).text, &wrongs[i],
                             is_caught);
    ADD_TEST(the_case_to_blame_is_tried_alone_first);
    const int status = g_test_run();
    for (int i = 0; i < gw_catalog.count; i++)
        g_clear_pointer(&programs[i], gw_program_unref);
    return status;
}
