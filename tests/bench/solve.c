/* `gridwalk-cli solve` as a whole process beside plain C++ programs, and how its time grows.
 * With the argument `files`, only for the problems that come as files. */
#include <stdio.h>

#include "core/base/install.h"
#include "core/base/random.h"
#include "core/formats/judge-text.h"
#include "core/problems/beer/beer.h"
#include "core/problems/catalog.h"
#include "core/problems/grid/terrains.h"
#include "core/problems/knight/knight.h"
#include "core/problems/navigation/navigation.h"
#include "tests/bench/bench.h"
#include "tests/support/plain.h"

enum { TURNS = 15 };

static char *cli;

/* Takes the scenario. */
static const char *input_file(const char *name, GwScenario *scenario)
{
    g_autofree char *text = gw_judge_text_write(scenario);
    gw_scenario_free(scenario);
    return scratch_file(name, text);
}

static void compare(const char *work, const char *baseline, gboolean every_cell, const char *input,
                    int rounds, double aim)
{
    const char *option = every_cell ? "--every-cell" : NULL;
    double times[2];
    race((const char *const[]){cli, "solve", "--strategy", "10", option, NULL},
         (const char *const[]){scratch(baseline), option, NULL}, input, rounds, times);
    g_assert_cmpstr(sh("xargs <first | sed 's/= 10/= 12/'").out, ==, sh("xargs <second").out);
    printf("| %s | %.2f ms | %.2f ms | %.2f× | %g× %s |\n", work, times[0], times[1], times[1] / times[0],
           aim, verdict_on(times[1] / times[0] >= aim));
}

static void race_strategy_8(const char *name, const char *const *other, double aim)
{
    double times[2];
    race((const char *const[]){cli, "solve", NULL}, other, scratch("input"), 51, times);
    g_assert_cmpstr(contents_of(scratch("first")), ==, "Accepted : Maximum value = 8\n");
    printf("| %s | %.2f ms | %.2f ms | %.2f× | %g× %s |\n", name, times[0], times[1], times[0] / times[1],
           aim, verdict_on(times[0] / times[1] <= aim));
}

static GwScenario *chessboard(int size, int targets)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    GwScenario *scenario = gw_scenario_new(&gw_knight);
    GwCase *test_case = gw_scenario_add_case(scenario, size);
    for (int i = 0; i <= targets; i++)
        gw_case_append(test_case, i == 0 ? GW_ROLE_KNIGHT : GW_ROLE_TARGET,
                       gw_random_point(random, (GwRange){1, size}));
    return scenario;
}

static GwScenario *islands(int count)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    GwScenario *scenario = gw_scenario_new(&gw_navigation);
    for (int i = 0; i < count; i++)
        gw_navigation.scatter(gw_scenario_add_case(scenario, 1000), random);
    return scenario;
}

static GwScenario *town(TownShape shape, int stores)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    return hard_town(shape, stores, random);
}

typedef double (*Timer)(gconstpointer work, GwDepth depth);

static double time_solving(gconstpointer scenario, GwDepth depth)
{
    const gint64 start = g_get_monotonic_time();
    for (int i = 0; i < gw_scenario_count(scenario); i++)
        gw_result_free(gw_solve_case(scenario, i, depth));
    return milliseconds_since(start);
}

static double time_explaining(gconstpointer input, GwDepth depth)
{
    return time_process((const char *const[]){cli, "solve", "--explain", NULL}, input, scratch("first"))
        .milliseconds;
}

/* Prints the whole's time and its growth, and returns the growth. In turns, since a machine's speed drifts.
 */
static double report_growth(Timer time, gconstpointer tenth, gconstpointer whole, GwDepth depth)
{
    g_autoptr(GArray) times = samples_new();
    g_autoptr(GArray) ratios = samples_new();
    for (int turn = 0; turn < TURNS; turn++) {
        const double took = time(whole, depth);
        const double ratio = took / time(tenth, depth);
        g_array_append_val(times, took);
        g_array_append_val(ratios, ratio);
    }
    printf(" %.1f ms, %.1f× |", median(times), median(ratios));
    return median(ratios);
}

/* Timed inside the process, where start-up cannot flatter the ratio. Takes both scenarios. */
static void grow(const char *work, GwScenario *tenth, GwScenario *whole)
{
    printf("| %s |", work);
    double worst = 0;
    for (GwDepth depth = GW_DEPTH_ANSWER; depth <= GW_DEPTH_EXPLAINED; depth += GW_DEPTH_EXPLAINED) {
        const double growth = report_growth(time_solving, tenth, whole, depth);
        worst = MAX(worst, growth);
    }
    gw_scenario_free(tenth);
    const Cost cost = time_process((const char *const[]){cli, "solve", "--every-cell", NULL},
                                   input_file("input", whole), scratch("first"));
    printf(" %d MiB | %s |\n", cost.memory_mib, verdict_on(worst <= 16 && cost.memory_mib <= 128));
}

/* Takes both scenarios. */
static void grow_explanation(const char *work, GwScenario *tenth, GwScenario *whole)
{
    printf("| %s |", work);
    const char *small = input_file("tenth", tenth);
    printf(" %s |\n", verdict_on(report_growth(time_explaining, small, input_file("input", whole),
                                               GW_DEPTH_EXPLAINED) <= 16));
}

/* The sources are in the first corner, and the way out is in the last. A random board is a quarter walls. */
static const char *terrain_file(const char *id, int side, GwPattern pattern, int number)
{
    enum { CLEARING = 8 };
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    const GwProblem *problem = gw_catalog_find(&gw_catalog, id, NULL);
    GwScenario *scenario = gw_scenario_new(problem);
    GwCase *board = gw_scenario_add_case(scenario, side);
    board->numbers[0] = number;
    gw_terrain_draw(board, pattern == GW_PATTERN_NOISE ? GW_PATTERN_OPEN : pattern, GW_CROWD_ONE, random);
    for (int i = 0; pattern == GW_PATTERN_NOISE && i < side * side; i++)
        if (ABS(i / side + i % side - side) < side - CLEARING && g_rand_int_range(random, 0, 4) == 0)
            board->tiles[i] = g_str_equal(id, "tomatoes") ? 2 : 1;
    return input_file("input", scenario);
}

/* The medians of each command's CPU time. They run in turn, and leave "first" and "second". */
static void race_for_cpu(const char *const *const *commands, int count, const char *input, Cost *medians)
{
    GArray *samples[] = {samples_new(), samples_new()};
    for (int i = 0; i < count * TURNS; i++) {
        medians[i % count] =
            time_process(commands[i % count], input, scratch(i % count == 0 ? "first" : "second"));
        g_array_append_val(samples[i % count], medians[i % count].cpu_milliseconds);
    }
    for (int i = 0; i < count; i++)
        medians[i].cpu_milliseconds = median(samples[i]);
    g_array_unref(samples[0]);
    g_array_unref(samples[1]);
}

static void compare_terrains(const char *id)
{
    static const GwPattern patterns[] = {GW_PATTERN_OPEN, GW_PATTERN_MAZE, GW_PATTERN_NOISE};
    static const char *const names[] = {"open", "maze", "random"};
    g_assert_cmpint(
        sh("g++ -O2 -std=gnu++17 -o baseline '%s/%s.cpp'", source_path("tests/solutions/grids"), id).status,
        ==, 0);
    const char *const *const commands[] = {(const char *const[]){cli, "solve", "--problem", id, NULL},
                                           (const char *const[]){scratch("baseline"), NULL}};
    for (gsize i = 0; i < G_N_ELEMENTS(patterns); i++) {
        Cost costs[2];
        race_for_cpu(commands, 2, terrain_file(id, 1000, patterns[i], 0), costs);
        g_assert_cmpint(sh("cmp first second").status, ==, 0);
        const double ratio = costs[1].cpu_milliseconds / costs[0].cpu_milliseconds;
        printf("| %s, %s | %.1f ms | %.1f ms | %.1f× | 2× %s |\n", id, names[i], costs[0].cpu_milliseconds,
               costs[1].cpu_milliseconds, ratio, verdict_on(ratio >= 2));
    }
}

/* A process's peak memory starts from its parent's, and so a small program stands between. */
static void grow_terrain(const char *id, int side, int states)
{
    const char *const *const command = (const char *const[]){cli, "solve", "--problem", id, NULL};
    Cost cost;
    race_for_cpu(&command, 1, terrain_file(id, side, GW_PATTERN_NOISE, states - 1), &cost);
    const double mib =
        g_ascii_strtod(sh("env time -f %%M gridwalk-cli solve --problem %s <input >first", id).err, NULL) /
        1024;
    printf("| %s, %d × %d × %d | %.2f million | %.1f ms | %.0f MiB |\n", id, side, side, states,
           (double)side * side * states / 1e6, cost.cpu_milliseconds, mib);
}

static void measure_files(void)
{
    static const char *const ids[] = {"tomatoes", "one-wall", "fire", "distances"};
    puts(
        "| 1,000 × 1,000, CPU time | Gridwalk | baseline | faster by | aim |\n| --- | --- | --- | --- | --- |");
    for (gsize i = 0; i < G_N_ELEMENTS(ids); i++)
        compare_terrains(ids[i]);
    puts("\n| a random board | cells × states | CPU time | memory |\n| --- | --- | --- | --- |");
    for (int side = 500; side <= 2000; side *= 2)
        grow_terrain("one-wall", side, 2);
    for (int states = 2; states <= 32; states *= 4)
        grow_terrain("monkey", 500, MIN(states, 31));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    cli = gw_install_program("gridwalk-cli");
    measure_files();
    if (g_strcmp0(argv[1], "files") == 0)
        return 0;
    g_assert_cmpint(
        sh("S='%s'; c() { g++ -O2 -std=gnu++17 -I'%s' -o \"$@\"; }; c knight $S/knight.cpp && c beer $S/beer.cpp && c navigation $S/navigation.cpp $S/../../data/packages/grader.cpp",
           source_path("tests/solutions"), source_path("data/stubs"))
            .status,
        ==, 0);

    puts(
        "\n| `solve`, whole process | Gridwalk | baseline | faster by | aim |\n| --- | --- | --- | --- | --- |");
    compare("knight, N = 500, M = 1,000", "knight", FALSE, input_file("input", chessboard(500, 1000)), 201,
            3);
    compare("knight, N = 5,000", "knight", FALSE, input_file("input", chessboard(5000, 1000)), 5, 100);
    compare("beer, 50 cases of 100 stores", "beer", FALSE,
            input_file("input", largest_scenario(&gw_beer, FALSE)), 401, 1.1);
    compare("beer, 100,000 stores in a shuffled chain", "beer", FALSE,
            input_file("input", town(TOWN_CHAIN, 100000)), 1, 50);
    compare("navigation with strategy 10, Q = 300, N = 100", "navigation", FALSE,
            input_file("input", largest_scenario(&gw_navigation, FALSE)), 51, 3);
    compare("the same with `--every-cell`", "navigation", TRUE, scratch("input"), 7, 8);

    puts(
        "\n| strategy 8 at Q = 300, N = 100, against | strategy 8 | the other | ratio | at most |\n| --- | --- | --- | --- | --- |");
    race_strategy_8("strategy 10", (const char *const[]){cli, "solve", "--strategy", "10", NULL}, 3);
    race_strategy_8("the strategy 12 baseline", (const char *const[]){scratch("navigation"), NULL}, 1);

    puts(
        "\n| at the limit, and growth from a tenth | the answer | with route and smallest box | memory | 16× and 128 MiB |\n| --- | --- | --- | --- | --- |");
    grow("knight, N = M = 100,000", chessboard(10000, 10000), chessboard(100000, 100000));
    grow("navigation, 100 islands of N = 1,000", islands(10), islands(100));
    static const char *const shapes[N_TOWN_SHAPES] = {"beer, an even spread", "beer, one heap",
                                                      "beer, a shuffled chain",
                                                      "beer, two rows just out of reach"};
    for (TownShape shape = 0; shape < N_TOWN_SHAPES; shape++)
        grow(shapes[shape], town(shape, 10000), town(shape, 100000));
    puts("\n| `solve --explain`, whole process | time, and growth from a tenth | 16× |\n| --- | --- | --- |");
    grow_explanation("knight, N = M = 100,000", chessboard(10000, 10000), chessboard(100000, 100000));
    grow_explanation(shapes[TOWN_CHAIN], town(TOWN_CHAIN, 10000), town(TOWN_CHAIN, 100000));
    g_free(cli);
    return 0;
}
