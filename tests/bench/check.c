/* How long a check takes: without compilation, and from an edited file. Also a sweep, and what a warden
 * costs. */

#include <stdio.h>
#include <sys/resource.h>

#include "core/base/install.h"
#include "core/judge/board-run.h"
#include "core/judge/checking.h"
#include "core/judge/sweeping.h"
#include "core/problems/catalog.h"
#include "tests/bench/bench.h"

static void note_start(GwCheckProgress progress, gpointer data)
{
    gint64 *start = data;
    if (progress.phase != GW_PHASE_BUILDING && *start == 0)
        *start = g_get_monotonic_time();
}

static void race_the_compiler(void)
{
    g_autofree char *cli = gw_install_program("gridwalk-cli");
    g_setenv("XDG_CACHE_HOME", scratch("cache"), TRUE);
    sh("(echo '#include <bits/stdc++.h>'; echo '#define MISTAKE STRAIGHT_LINE'; cat '%s') >edited.cpp;"
       "gridwalk-cli check --problem beer edited.cpp;"
       "timeout 200 sh -c 'until [ $(ls cache/gridwalk/headers/*/bits/*.gch | wc -l) = 2 ]; do sleep 0.5; done'",
       source_path("tests/solutions/beer.cpp"));
    double times[2];
    race((const char *const[]){"sh", "-c", "echo >>\"$1\"; ! \"$0\" check --problem beer \"$1\"", cli,
                               scratch("edited.cpp"), NULL},
         (const char *const[]){"g++", "-O2", "-o", scratch("plain"), scratch("edited.cpp"), NULL},
         scratch("edited.cpp"), 7, times);
    assert_contains(contents_of(scratch("first")), "behaves like straight-line distance");
    printf(
        "\n| from an edited file with `bits/stdc++.h` | to its counterexample | `g++ -O2` alone | ratio | at most |\n| --- | --- | --- | --- | --- |\n"
        "| beer.cpp, wrong | %.2f s | %.2f s | %.2f× | 0.5× %s |\n",
        times[0] / 1000, times[1] / 1000, times[0] / times[1], verdict_on(2 * times[0] <= times[1]));
}

static void time_a_sweep(void)
{
    const char *path = source_path("data/examples/beer-town.txt");
    g_autoptr(GwScenario) town = gw_scenario_read_text(contents_of(path), &gw_catalog, NULL, NULL);
    const GwCheck check = gw_check_defaults(town->problem);
    sh("sed 's/abs(x.a. - x.b.) + abs(y.a. - y.b.)/__builtin_hypot(x[a] - x[b], y[a] - y[b])/; /seen.a. = 0/d' '%s' >round.c",
       source_path("tests/cases/slow-unmark.c"));
    g_autoptr(GwProgram) program =
        gw_check_build(&check, &(GwSubmission){(char **)(const char *[]){scratch("round.c"), NULL}}, NULL);
    GwProgram *twin = NULL;
    gw_program_await_twin(program, FALSE, NULL, &twin);
    g_auto(GwReport) report = {0};
    g_autoptr(GwAnswer) answer = gw_run_on_board(&check, program, town, 0, &report, NULL);
    GwQuery query = gw_query_settled(gw_query(town, 0, GW_DEPTH_ANSWER));
    query.answer = answer;
    g_autoptr(GArray) samples = samples_new();
    int asked = 0;
    for (int round = 0; round < 11; round++) {
        const gint64 start = g_get_monotonic_time();
        g_autoptr(GwSweep) sweep =
            gw_sweep_run(&check, program, &query, &(GwSweepOrder){gw_sweep_whole_region(&query)}, NULL);
        g_array_append_vals(samples, &(double){milliseconds_since(start)}, 1);
        g_assert_cmpint(sweep->wrong, >, 0);
        asked = sweep->asked;
    }
    double bare[2];
    race((const char *const *)program->commands[0], (const char *const *)program->commands[0], path, 101,
         bare);
    printf("\nA C program's sweep of %d places takes %.0f ms, which is %.0f bare runs of %.2f ms: 200 %s.\n",
           asked, median(samples), median(samples) / bare[0], bare[0],
           verdict_on(median(samples) <= 200 * bare[0]));
}

static double children_cpu_seconds(void)
{
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

static void time_the_warden(void)
{
    const double before = children_cpu_seconds();
    g_auto(GwRun) run = {0};
    g_assert_true(gw_process_run((const char *const[]){"sleep", "5", NULL}, "/", NULL,
                                 (GwLimits){1000, 9000, 64, 1}, NULL, NULL, &run, NULL));
    printf("\nA warden uses %.1f %% of a core while its program sleeps.\n",
           (children_cpu_seconds() - before) * 100 / 5);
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
        GwCheck check = gw_check_defaults(gw_catalog_find(&gw_catalog, checks[i].problem, NULL));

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
    race_the_compiler();
    time_a_sweep();
    time_the_warden();
    return 0;
}
