/* How long a check takes, leaving out compilation. */
#include "core/judge/check.h"

#include <stdio.h>

#include "core/problems/catalog.h"
#include "tests/bench/bench.h"

static void note_start(GwCheckProgress progress, gpointer data)
{
    gint64 *start = data;
    if (progress.phase != GW_PHASE_BUILDING && *start == 0)
        *start = g_get_monotonic_time();
}

int main(int argc, char **argv)
{
    static const struct {
        const char *problem, *file, *mistake;
        int aim;
    } checks[] = {
        {"knight", "knight.cpp", "STOPS_AT_TARGETS", 2},
        {"beer", "beer.cpp", "KEEPS_MARKS", 2},
        {"navigation", "navigation.cpp", "ONE_OFFSET", 2},
        {"knight", "knight.cpp", NULL, 10},
        {"beer", "beer.cpp", NULL, 10},
        {"navigation", "navigation.cpp", NULL, 10},
        {"knight", "knight.py", NULL, 30},
        {"beer", "beer.java", NULL, 30},
    };
    g_test_init(&argc, &argv, NULL);
    puts("| program | verdict after | inputs passed | aim |\n| --- | --- | --- | --- |");
    for (gsize i = 0; i < G_N_ELEMENTS(checks); i++) {
        const char *mistake = checks[i].mistake;
        sh("(%s echo '#define MISTAKE %s'; cat '%s/%s') >%s", mistake != NULL ? "" : ":",
           mistake != NULL ? mistake : "", source_path("tests/solutions"), checks[i].file, checks[i].file);
        const char *sources[] = {scratch(checks[i].file), NULL};
        gint64 start = 0;
        GwCheck check = gw_check_defaults(gw_catalog_find(&gw_catalog, checks[i].problem));

        check.on_progress = note_start;
        check.data = &start;
        g_auto(GwReport) report = {0};
        g_autoptr(GwProgram) program = gw_check_build(&check, &(GwSubmission){(char **)sources}, NULL);
        g_assert_true(gw_check_run(&check, program, &report, NULL));
        g_assert_cmpint(report.outcome.verdict, ==,
                        mistake != NULL ? GW_VERDICT_WRONG_ANSWER : GW_VERDICT_ACCEPTED);

        const double seconds = milliseconds_since(start) / 1000;
        int passed = 0;
        for (guint k = 0; k < report.passed->len; k++)
            passed += g_array_index(report.passed, GwTally, k).inputs;
        printf("| %s, %s | %.2f s | %d | %d s %s |\n", checks[i].file, mistake != NULL ? "wrong" : "right",
               seconds, passed, checks[i].aim, verdict_on(seconds <= checks[i].aim));
    }
    return 0;
}
