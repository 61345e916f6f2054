#include "core/base/random.h"
#include "core/problems/beer/solver.h"
#include "tests/support/plain.h"
#include "tests/support/support.h"

static void known_answers_come_out(void)
{
    static const char *const known[][2] = {
        {"2 / 2 / 0 0 / 1000 0 / 1000 1000 / 2000 1000 / 2 / 0 0 / 1000 0 / 2000 1000 / 2000 2000",
         "happy\nsad\n"},
        {"2 / 0 / 0 0 / 1000 0 / 0 / 0 0 / 1001 0", "happy\nsad\n"},
        {"2 / 0 / 0 0 / 1000 0 / 0 / 0 0 / 1000 0", "happy\nhappy\n"},
        {"2 / 0 / 0 0 / 0 1001 / 0 / 5 5 / 5 5", "sad\nhappy\n"},
        {"1 / 2 / 0 0 / 1800 0 / 900 0 / 2700 0", "happy\n"},
        {"1 / 1 / 0 0 / 7000 7000 / 30 0", "happy\n"},
        {"1 / 0 / 0 0 / 600 600", "sad\n"},
        {"2 / 0 / 0 700 / 700 0 / 0 / 700 0 / 0 700", "sad\nsad\n"},
        {"1 / 5 / 0 0 / 400 0 / 0 1000 / 1000 1000 / 2000 1000 / 2000 500 / 2000 0", "happy\n"},
        {"1 / 0 / -1000000000 -1000000000 / 1000000000 1000000000", "sad\n"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(known); i++) {
        g_autoptr(GwScenario) scenario = scenario_of(known[i][0]);
        g_autofree char *output = judge_output(scenario);
        g_assert_cmpstr(output, ==, known[i][1]);
    }
}

static int plain_legs(const GwBeerResult *result, gint64 reach)
{
    g_autofree int *legs = plain_beer_search(result->places, result->n_places, reach);
    return legs[result->festival];
}

/* Returns whether it is happy. */
static gboolean check_town(const GwScenario *scenario)
{
    g_autoptr(GwResult) base = gw_solve_case(scenario, 0, GW_DEPTH_EXPLAINED);
    g_autoptr(GwResult) quick = gw_solve_case(scenario, 0, GW_DEPTH_ANSWER);
    const GwBeerResult *result = (const GwBeerResult *)base;
    const gint64 metres = scenario->settings[GW_SETTING_METRES];
    const gint64 reach = scenario->settings[GW_SETTING_BOX] * metres;
    g_autofree int *legs = plain_beer_search(result->places, result->n_places, reach);
    g_assert_cmpmem(result->waves, result->n_places * sizeof(int), legs, result->n_places * sizeof(int));
    g_assert_cmpint(result->happy, ==, legs[result->festival] >= 0);
    g_assert_cmpint(quick->status, ==, base->status);

    const gint64 needed = result->happy ? reach : result->needed_box * metres;
    const int *route = (const int *)result->route->data;
    g_assert_cmpint(result->route->len - 1, ==, plain_legs(result, needed));
    g_assert_true(result->happy || plain_legs(result, needed - metres) < 0);
    g_assert_true(route[0] == 0 && route[result->route->len - 1] == result->festival);
    for (guint i = 1; i < result->route->len; i++)
        g_assert_cmpint(gw_point_distance(result->places[route[i - 1]], result->places[route[i]]), <=,
                        needed);
    for (guint i = 1; i < result->walk->len; i++)
        g_assert_cmpint(gw_beer_leg_metres(result, result->walk, (int)i - 1) > reach, ==,
                        !result->happy && i + 1 == result->walk->len);
    return result->happy;
}

static void random_towns_match_an_all_pairs_search(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    int happy = 0;
    enum { ROUNDS = 600 };
    for (int round = 0; round < ROUNDS; round++) {
        /* Both sides of the size where the index takes over, on coarse lattices for ties, and out to the
         * limits. */
        const int stores =
            round % 3 == 0 ? gw_random_between(random, 250, 600) : gw_random_between(random, 0, 40);
        const int unit = round % 4 == 0 ? 1000000 : round % 4 == 1 ? 50 : 1;
        const int half = round % 4 == 0 ? 1000 : gw_random_between(random, 3, 60);
        g_autoptr(GwScenario) scenario = gw_scenario_new(&gw_beer);
        scenario->settings[GW_SETTING_METRES] = unit;
        scenario->settings[GW_SETTING_BOX] =
            round % 40 == 0 ? 1000000 : gw_random_between(random, 1, stores > 40 ? 1 + half / 4 : half);
        GwCase *town = gw_scenario_add_case(scenario, 0);
        for (int i = 0; i < stores + 2; i++) {
            const GwPoint at = gw_random_point(random, (GwRange){-half, half});
            gw_case_append(town,
                           i == 0   ? GW_ROLE_HOME
                           : i == 1 ? GW_ROLE_FESTIVAL
                                    : GW_ROLE_STORE,
                           (GwPoint){at.x * unit, at.y * unit});
        }
        happy += check_town(scenario);
    }
    g_assert_true(happy > ROUNDS / 5 && happy < ROUNDS * 4 / 5);
}

static void hard_towns_match_an_all_pairs_search(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    for (TownShape shape = 0; shape < N_TOWN_SHAPES; shape++) {
        g_autoptr(GwScenario) scenario = hard_town(shape, 2000, random);
        g_assert_cmpint(check_town(scenario), ==, shape == TOWN_CHAIN);
    }
}

static void a_cancelled_solve_gives_no_result(void)
{
    g_autoptr(GwScenario) scenario = scenario_of("1 / 0 / 0 0 / 600 600");
    const GwQuery query = gw_query(scenario, 0, GW_DEPTH_EXPLAINED);
    g_assert_null(gw_solve(&query, &(GwCancel){TRUE}));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(known_answers_come_out);
    ADD_TEST(random_towns_match_an_all_pairs_search);
    ADD_TEST(hard_towns_match_an_all_pairs_search);
    ADD_TEST(a_cancelled_solve_gives_no_result);
    return g_test_run();
}
