#include "core/base/random.h"
#include "core/problems/knight/solver.h"
#include "tests/support/plain.h"
#include "tests/support/support.h"

static void known_answers_come_out(void)
{
    static const char *const known[][2] = {
        {"5 3 / 2 4 / 3 2 / 3 5 / 4 5", "1 2 1\n"},
        {"5 4 / 2 4 / 3 2 / 3 5 / 4 5 / 1 1", "1 2 1 2\n"},
        {"3 2 / 1 1 / 2 3 / 3 1", "1 2\n"},
        {"5 1 / 1 1 / 2 2", "4\n"},
        {"4 1 / 1 1 / 1 4", "5\n"},
        {"3 1 / 1 1 / 2 2", "-1\n"},
        {"1 1 / 1 1 / 1 1", "0\n"},
        {"100000 1 / 1 1 / 100000 100000", "66666\n"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(known); i++) {
        g_autoptr(GwScenario) scenario = scenario_of(known[i][0]);
        g_autofree char *output = judge_output(scenario);
        g_assert_cmpstr(output, ==, known[i][1]);
    }
}

static void check_route(const GwKnightMap *map, GwPoint goal, int moves)
{
    g_autoptr(GArray) route = gw_knight_route(map, goal);
    const GwPoint *squares = (const GwPoint *)route->data;
    g_assert_cmpint(route->len, ==, moves + 1);
    g_assert_true(moves < 0 ||
                  (gw_point_equal(squares[0], map->knight) && gw_point_equal(squares[moves], goal)));
    for (int i = 1; i <= moves; i++) {
        g_assert_cmpint(ABS((squares[i].x - squares[i - 1].x) * (squares[i].y - squares[i - 1].y)), ==, 2);
        g_assert_true(gw_range_holds_point((GwRange){1, map->size}, squares[i]));
    }
}

static void check_board(int size, GwPoint knight, int one_route_in)
{
    g_autofree int *plain = plain_knight_search(size, knight);
    const GwKnightMap map = gw_knight_map(size, knight);
    int farthest = 0;
    for (int i = 0; i < size * size; i++) {
        const GwPoint square = {1 + i % size, 1 + i / size};
        g_assert_cmpint(gw_knight_distance(&map, square), ==, plain[i]);
        farthest = MAX(farthest, plain[i]);
        if (i % one_route_in == 0)
            check_route(&map, square, plain[i]);
    }
    g_assert_cmpint(gw_knight_farthest(&map), ==, farthest);
}

static void the_formula_matches_a_search_for_every_pair_up_to_16(void)
{
    for (int size = 1; size <= 16; size++)
        for (int i = 0; i < size * size; i++)
            check_board(size, (GwPoint){1 + i % size, 1 + i / size}, 1);
}

static void the_formula_matches_a_search_at_500(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    check_board(500, (GwPoint){1, 1}, 499);
    check_board(500, (GwPoint){499, 2}, 499);
    for (int round = 0; round < 10; round++)
        check_board(500, gw_random_point(random, (GwRange){1, 500}), 499);
}

static void a_route_crosses_the_largest_board(void)
{
    const GwKnightMap map = gw_knight_map(100000, (GwPoint){1, 1});
    check_route(&map, (GwPoint){100000, 100000}, 66666);
}

static void the_classic_mistake_gives_its_known_counts(void)
{
    static const struct {
        const char *input;
        int counts[4];
    } known[] = {{"5 4 / 2 4 / 3 2 / 3 5 / 4 5 / 1 1", {1, 2, 1, 4}},
                 {"3 2 / 1 1 / 2 3 / 3 1", {1, 6}},
                 {"4 3 / 1 1 / 2 3 / 3 2 / 4 4", {1, 1, -1}}};
    for (gsize i = 0; i < G_N_ELEMENTS(known); i++) {
        g_autoptr(GwScenario) scenario = scenario_of(known[i].input);
        GwQuery query = gw_query(scenario, 0, GW_DEPTH_EXPLAINED);
        query.layers = 1U << GW_LAYER_MISTAKE;
        g_autoptr(GwResult) base = gw_solve(&query, NULL);
        const GwKnightResult *result = (const GwKnightResult *)base;
        g_assert_cmpmem(result->rival_counts, result->n_targets * sizeof(int), known[i].counts,
                        result->n_targets * sizeof(int));
        g_assert_cmpint(result->n_wrong, ==, 1);

        g_autoptr(GwAnswer) answer = gw_answer_new(sizeof(GwAnswer), query.test_case, "");
        answer->words = g_strsplit("9", " ", -1);
        query.on_show = GW_SHOWS_LIVE;
        query.answer = answer;
        g_autoptr(GwResult) answered = gw_solve(&query, NULL);
        const GwKnightResult *with_answer = (const GwKnightResult *)answered;
        g_assert_true(with_answer->rival_counts[0] == 9 && with_answer->mistaken != NULL &&
                      with_answer->rings == result->rings);

        GwCase *grown = gw_scenario_writable_case(scenario, 0);
        grown->columns = ++grown->size;
        query.test_case = gw_scenario_case(scenario, 0);
        g_autoptr(GwResult) of_another_case = gw_solve(&query, NULL);
        g_assert_null(of_another_case->query.answer);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(known_answers_come_out);
    ADD_TEST(the_formula_matches_a_search_for_every_pair_up_to_16);
    ADD_TEST(the_formula_matches_a_search_at_500);
    ADD_TEST(a_route_crosses_the_largest_board);
    ADD_TEST(the_classic_mistake_gives_its_known_counts);
    return g_test_run();
}
