#include "core/problems/navigation/navigation.h"
#include "core/base/random.h"
#include "core/problems/navigation/game.h"
#include "core/problems/navigation/strategies/ladder.h"
#include "core/problems/navigation/strategies/slots.h"
#include "tests/support/plain.h"
#include "tests/support/support.h"

static const int strategies[] = {14, 13, 12, 10};

#define EXAMPLE "1 / 8 7 / 2 3 / 5 5 / 3 1 / 4 4 / 1 6 / 6 2 / 3 3 / 3 3"

/* Asks Bruno on every cell, and judges him without the grader. */
static void check_island(const GwIsland *island, int number)
{
    static gint32 flags[100 * 100];
    const GwStrategy *strategy = gw_strategy(number);
    const GwSlotChoice choice = gw_slots_choose(strategy, island);
    strategy->anna(strategy, island, flags);
    for (int i = 0; i < island->size * island->size; i++) {
        const GwPoint cell = {i % island->size, i / island->size};
        g_assert_true(flags[i] >= 1 && flags[i] <= number &&
                      flags[i] == gw_slots_flag(strategy, &choice, island, cell));
        if (!gw_range_holds_point((GwRange){1, island->size - 2}, cell))
            continue;
        const GwView view = gw_view_at(flags, island->size, cell);
        const GwActions answer = strategy->bruno(strategy, island->count, &view);
        g_assert_cmpint(answer.length, ==, island->count);
        for (int k = 0; k < island->count; k++)
            g_assert_true(!gw_point_exists(island->candidates[k]) ||
                          plain_action_is_right(answer.toward[k], cell, island->candidates[k]));
    }
}

static int place_from(GwIsland *island, int next, guint used)
{
    if (next == GW_MAX_CANDIDATES) {
        for (gsize i = 0; i < G_N_ELEMENTS(strategies); i++)
            check_island(island, strategies[i]);
        return 1;
    }
    int placements = 0;
    for (int cell = 0; cell < 9; cell++) {
        island->candidates[next] = (GwPoint){1 + cell % 3, 1 + cell / 3};
        if ((used >> cell & 1) == 0)
            placements += place_from(island, next + 1, used | 1U << cell);
    }
    return placements;
}

static void every_placement_on_the_smallest_island_works(void)
{
    GwIsland island = {5, GW_MAX_CANDIDATES};
    g_assert_cmpint(place_from(&island, 0, 0), ==, 181440);
}

static void random_islands_work_with_gaps_and_shared_cells(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 588; round++) {
        GwIsland island = {3 + round % 98, round % 3 == 0 ? gw_random_between(random, 1, 7) : 7};
        for (int k = 0; k < GW_MAX_CANDIDATES; k++)
            island.candidates[k] = k >= island.count || (round % 5 == 0 && k == 1)
                                       ? GW_NOWHERE
                                       : gw_random_point(random, (GwRange){1, island.size - 2});
        for (gsize i = 0; i < G_N_ELEMENTS(strategies); i++)
            check_island(&island, strategies[i]);
    }
}

static GwResult *with_strategy_10(const char *input)
{
    g_autoptr(GwScenario) scenario = scenario_of(input);
    scenario->settings[GW_SETTING_STRATEGY] = 10;
    return gw_solve_case(scenario, 0, GW_DEPTH_EXPLAINED);
}

static void assert_answer(const char *input, const char *expected)
{
    g_autoptr(GwResult) base = with_strategy_10(input);
    const GwNavigationResult *result = (const GwNavigationResult *)base;
    const GwActions answer = gw_navigation_actions(result, result->bruno);
    for (int k = 0; k < 7; k++)
        g_assert_cmpint(answer.toward[k], ==, expected[2 * k] - '0');
}

static void the_worked_example_comes_out(void)
{
    static const gint32 flags[] = {1, 10, 3, 1,  10, 2,  7,  10, 1,  1,  3, 3,  3, 2, 2,  2, 8, 3, 8, 8, 2, 2,
                                   8, 2,  1, 10, 7,  1,  10, 2,  4,  10, 1, 1,  5, 9, 10, 2, 2, 2, 8, 8, 4, 8,
                                   2, 2,  8, 2,  1,  10, 4,  1,  10, 2,  4, 10, 1, 1, 4,  4, 4, 2, 2, 2};
    g_autoptr(GwResult) result = with_strategy_10(EXAMPLE);
    g_assert_cmpmem(((const GwNavigationResult *)result)->flags, sizeof flags, flags, sizeof flags);
    assert_answer(EXAMPLE, "3 0 1 0 0 1 4");
}

static void the_samples_and_their_printed_answers_are_accepted(void)
{
    static const struct {
        const char *input;
        GwActions answer;
    } samples[] = {
        {"1 / 5 7 / 1 1 / 1 2 / 2 1 / 2 2 / 2 3 / 3 2 / 3 3 / 1 1", {{4, 0, 2, 2, 2, 0, 0}, 7}},
        {"1 / 5 7 / 1 1 / 1 2 / 2 1 / 2 2 / 2 3 / 3 2 / 3 3 / 1 1", {{4, 0, 2, 0, 2, 0, 2}, 7}},
        {"1 / 100 7 / 3 21 / 16 9 / 44 36 / 44 78 / 45 78 / 67 59 / 90 22 / 84 59",
         {{3, 1, 1, 0, 0, 3, 2}, 7}},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(samples); i++) {
        g_autoptr(GwScenario) scenario = scenario_of(samples[i].input);
        const GwIsland island = gw_island(gw_scenario_case(scenario, 0));
        GwGrade grade = {0};
        gw_grade_actions(&grade, &island, gw_case_single(gw_scenario_case(scenario, 0), GW_ROLE_BRUNO),
                         &samples[i].answer);
        g_assert_cmpint(grade.fault, ==, GW_FAULT_NONE);
        for (gsize k = 0; k < G_N_ELEMENTS(strategies); k++) {
            scenario->settings[GW_SETTING_STRATEGY] = strategies[k];
            g_autofree char *output = judge_output(scenario);
            const GwPhrase expected = gw_phrase("Accepted : Maximum value = %d\n", strategies[k]);
            g_assert_cmpstr(output, ==, expected.text);
        }
    }
}

static void the_grader_rejects_broken_flags(void)
{
    gint32 flags[9] = {0};
    g_assert_cmpint(gw_grade_set_flag(flags, 3, (GwPoint){3, 0}, 1), ==, 1);
    g_assert_cmpint(gw_grade_set_flag(flags, 3, (GwPoint){0, -1}, 1), ==, 1);
    g_assert_cmpint(gw_grade_set_flag(flags, 3, (GwPoint){0, 0}, 0), ==, 2);
    g_assert_cmpint(gw_grade_set_flag(flags, 3, (GwPoint){0, 0}, 1000000001), ==, 2);
    g_assert_cmpint(gw_grade_set_flag(flags, 3, (GwPoint){0, 0}, 1000000000), ==, 0);
    g_assert_cmpint(gw_grade_set_flag(flags, 3, (GwPoint){0, 0}, 1), ==, 3);
    g_assert_cmpint(gw_grade_flags(flags, 3).fault, ==, 4);
    for (int i = 1; i < 9; i++)
        flags[i] = i;
    g_assert_cmpint(gw_grade_flags(flags, 3).largest_flag, ==, 1000000000);
    flags[5] = -2;
    g_assert_cmpint(gw_grade_flags(flags, 3).fault, ==, 2);
}

static void the_grader_rejects_broken_actions(void)
{
    const GwIsland island = {5, 2, {{3, 1}, {2, 2}}};
    static const struct {
        GwActions answer;
        int fault;
    } answers[] = {{{{0, 4}, 2}, 0}, {{{3, 4}, 2}, 0}, {{{0, 4}, 1}, 5}, {{{0, 4}, 3}, 5},
                   {{{1, 5}, 2}, 6}, {{{1, 4}, 2}, 7}, {{{4, 4}, 2}, 7}, {{{0, 0}, 2}, 7}};
    for (gsize i = 0; i < G_N_ELEMENTS(answers); i++) {
        GwGrade grade = {0};
        gw_grade_actions(&grade, &island, (GwPoint){2, 2}, &answers[i].answer);
        g_assert_cmpint(grade.fault, ==, answers[i].fault);
    }
}

static GwActions ask(const GwView *view, gconstpointer data)
{
    return gw_strategy(10)->bruno(gw_strategy(10), 7, view);
}

/* A changed flag or a moved candidate may or may not matter, and both graders must see it alike. */
static void grading_every_cell_agrees_with_one_at_a_time(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    int rejected = 0;
    for (int round = 0; round < 2000; round++) {
        g_autoptr(GwScenario) scenario = gw_scenario_new(&gw_navigation);
        scenario->settings[GW_SETTING_STRATEGY] = 10;
        const int size = gw_random_between(random, 5, 20);
        gw_navigation.scatter(gw_scenario_add_case(scenario, size), random);
        g_autoptr(GwResult) base = gw_solve_case(scenario, 0, GW_DEPTH_ANSWER);
        GwNavigationResult *result = (GwNavigationResult *)base;
        if (round % 2 == 0)
            result->flags[gw_random_between(random, 0, size * size - 1)] = gw_random_between(random, 1, 10);
        else
            result->island.candidates[round % 7].y += 1;

        GwGrade fast = {0};
        GwGrade slow = {0};
        gw_grade_every_cell(&fast, &result->island, result->flags, ask, NULL);
        for (int i = 0; i < (size - 2) * (size - 2); i++) {
            const GwPoint cell = {1 + i % (size - 2), 1 + i / (size - 2)};
            const GwActions answer = gw_navigation_actions(result, cell);
            gw_grade_actions(&slow, &result->island, cell, &answer);
        }
        g_assert_cmpmem(&fast, sizeof fast, &slow, sizeof slow);
        rejected += fast.fault != GW_FAULT_NONE;
    }
    g_assert_true(rejected > 1000 && rejected < 2000);
}

static void the_walk_is_a_shortest_one(void)
{
    g_autoptr(GwScenario) scenario =
        scenario_of("1 / 100 7 / 3 21 / 16 9 / 44 36 / 44 78 / 45 78 / 67 59 / 90 22 / 84 59");
    GwQuery query = gw_query(scenario, 0, GW_DEPTH_EXPLAINED);
    for (query.focus = 0; query.focus < 7; query.focus++) {
        g_autoptr(GwResult) base = gw_solve(&query, NULL);
        const GwNavigationResult *result = (const GwNavigationResult *)base;
        const GwPoint *walk = (const GwPoint *)result->walk->data;
        g_assert_cmpint(result->walk->len - 1, ==,
                        gw_point_distance(result->bruno, result->island.candidates[query.focus]));
        g_assert_true(gw_point_equal(walk[0], result->bruno) &&
                      gw_point_equal(walk[result->walk->len - 1], result->island.candidates[query.focus]));
        for (guint i = 1; i < result->walk->len; i++)
            g_assert_cmpint(gw_point_distance(walk[i - 1], walk[i]), ==, 1);
    }
}

static void scores_follow_the_statement(void)
{
    static const int scores[][2] = {{10, 100},   {12, 100},   {13, 85},   {14, 75},       {15, 69},
                                    {19, 53},    {20, 50},    {21, 49},   {24, 49},       {25, 48},
                                    {200, 37},   {1999, 25},  {2000, 25}, {2001, 19},     {10000, 19},
                                    {10001, 13}, {70000, 13}, {70001, 7}, {1000000000, 7}};
    for (gsize i = 0; i < G_N_ELEMENTS(scores); i++)
        g_assert_cmpint(gw_navigation_score(scores[i][0]), ==, scores[i][1]);
}

static void the_game_takes_only_right_moves(void)
{
    g_autoptr(GwResult) result = with_strategy_10(EXAMPLE);
    GwGame game = {(const GwNavigationResult *)result, 0, {3, 3}};
    g_assert_false(gw_game_act(&game, GW_STAY));
    g_assert_false(gw_game_act(&game, GW_EAST));
    g_assert_true(gw_game_act(&game, GW_NORTH));
    g_assert_true(gw_game_act(&game, GW_STAY));
    g_assert_true(game.arrived && game.right_moves == 1 && game.wrong_moves == 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(every_placement_on_the_smallest_island_works);
    ADD_TEST(random_islands_work_with_gaps_and_shared_cells);
    ADD_TEST(the_worked_example_comes_out);
    ADD_TEST(the_samples_and_their_printed_answers_are_accepted);
    ADD_TEST(the_grader_rejects_broken_flags);
    ADD_TEST(the_grader_rejects_broken_actions);
    ADD_TEST(grading_every_cell_agrees_with_one_at_a_time);
    ADD_TEST(the_walk_is_a_shortest_one);
    ADD_TEST(scores_follow_the_statement);
    ADD_TEST(the_game_takes_only_right_moves);
    return g_test_run();
}
