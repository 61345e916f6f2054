/* Statements and stories. A queue's steps are held against a search written out as a student would. */
#include "core/model/queue-story.h"
#include "core/model/statement.h"
#include "core/problems/beer/beer.h"
#include "core/problems/catalog.h"
#include "core/problems/knight/solver.h"
#include "core/problems/navigation/anna-story.h"
#include "core/problems/navigation/navigation.h"
#include "core/problems/navigation/solver.h"
#include "tests/support/plain.h"
#include "tests/support/support.h"

static GwResult *told(const GwScenario *scenario)
{
    GwQuery query = gw_query(scenario, 0, GW_DEPTH_EXPLAINED);
    query.story = &scenario->problem->stories[scenario->problem->n_stories > 1 ? GW_GRAIN_NEIGHBOUR : 0];
    return gw_solve(&query, NULL);
}

static void expect_step(const GwResult *result, int *number, GwQueueDeed deed, const GArray *queue,
                        guint taken)
{
    const GwQueueSearch *search = result->telling;
    const GwQueueStep step = gw_queue_step(result, *number);
    g_autofree char *caption = gw_result_caption(result, (*number)++);
    g_assert_true(step.deed == deed && step.taken == (int)taken && step.added == (int)queue->len &&
                  *caption != '\0');
    for (guint i = taken; i < queue->len; i++)
        g_assert_true(gw_point_equal(search->graph.point(result, search->entries[i].place),
                                     g_array_index(queue, GwPoint, i)));
}

static void the_knights_queue_is_a_plain_search(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 30; round++) {
        g_autoptr(GwScenario) scenario = random_scenario(&gw_knight, random, FALSE);
        g_autoptr(GwResult) result = told(scenario);
        g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(GwPoint));
        const GwPoint start = gw_case_single(result->query.test_case, GW_ROLE_KNIGHT);
        gboolean seen[16][16] = {0};
        int number = 0;
        seen[start.y][start.x] = TRUE;
        expect_step(result, &number, GW_QUEUE_STARTS, g_array_append_val(queue, start), 0);
        for (guint taken = 1; taken <= queue->len; taken++) {
            const GwPoint from = g_array_index(queue, GwPoint, taken - 1);
            expect_step(result, &number, GW_QUEUE_TAKES, queue, taken);
            for (int i = 0; i < GW_KNIGHT_MOVES; i++) {
                const GwPoint to = {from.x + gw_knight_moves[i].x, from.y + gw_knight_moves[i].y};
                const GwQueueDeed deed =
                    MIN(to.x, to.y) < 1 || MAX(to.x, to.y) > result->query.test_case->size ? GW_QUEUE_REFUSES
                    : seen[to.y][to.x]                                                     ? GW_QUEUE_HAS_SEEN
                                                                                           : GW_QUEUE_ADDS;
                if (deed == GW_QUEUE_ADDS) {
                    seen[to.y][to.x] = TRUE;
                    g_array_append_val(queue, to);
                }
                expect_step(result, &number, deed, queue, taken);
            }
        }
        expect_step(result, &number, GW_QUEUE_ENDS, queue, queue->len);
        g_assert_cmpint(gw_result_count_steps(result), ==, number);
    }
}

static void the_towns_queue_ends_as_the_plain_search_does(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    int happy = 0;
    for (int round = 0; round < 200; round++) {
        GwPoint places[8];
        g_autoptr(GString) text = g_string_new("1 / 6");
        for (int i = 0; i < 8; i++) {
            places[i] = (GwPoint){g_rand_int_range(random, 0, 5) * 500, g_rand_int_range(random, 0, 5) * 500};
            g_string_append_printf(text, " / %d %d", places[i].x, places[i].y);
        }
        g_autoptr(GwScenario) scenario = scenario_of(text->str);
        g_autoptr(GwResult) result = told(scenario);
        g_autofree int *legs = plain_beer_search(places, 8, 1000);
        const GwQueueStep last = gw_queue_step(result, gw_result_count_steps(result) - 1);
        const GwQueueSearch *search = result->telling;
        g_assert_cmpint(last.deed, ==, legs[7] >= 0 ? GW_QUEUE_FINDS : GW_QUEUE_ENDS);
        for (int i = 0; i < search->count; i++)
            g_assert_cmpint(search->entries[i].mark, ==, legs[search->entries[i].place]);
        happy += legs[7] >= 0;
    }
    g_assert_true(happy > 40 && happy < 160);
}

static void a_contest_board_has_every_step_and_a_huge_one_says_why_not(void)
{
    g_autoptr(GwScenario) contest = scenario_of("500 1 / 1 1 / 500 500");
    g_autoptr(GwResult) result = told(contest);
    g_assert_cmpint(gw_result_count_steps(result), ==, 2 + 500 * 500 * 9);
    g_assert_cmpint(gw_queue_step(result, 500 * 500 * 9).taken, ==, 500 * 500);
    assert_no_verdict("echo 1001 1 1 1 2 3 | gridwalk --export a.png --story queue --step 0 -", "1,000");
}

static void annas_story_ends_on_her_own_flags(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (int round = 0; round < 300; round++) {
        g_autoptr(GwScenario) scenario = random_scenario(&gw_navigation, random, FALSE);
        scenario->settings[0] = gw_navigation.settings[0].choices[round % 5];
        g_autoptr(GwResult) result = told(scenario);
        const GArray *steps = result->telling;
        const GwAnnaStep *last = &g_array_index(steps, GwAnnaStep, steps->len - 1);
        g_assert_true(last->written == GW_ALL_NINE &&
                      gw_point_equal(last->phase, ((GwNavigationResult *)result)->plan.phase));

        /* The shift that she takes is the first that the story has not struck out. */
        if (scenario->settings[0] != 14)
            g_assert_cmpint(g_bit_nth_lsf(~g_array_index(steps, GwAnnaStep, 10).table.struck, -1), ==,
                            3 * last->phase.y + last->phase.x);
    }
}

static void the_mistakes_detour_is_a_real_route_of_the_wrong_length(void)
{
    g_autoptr(GwScenario) scenario = scenario_of("5 4 / 2 4 / 3 2 / 3 5 / 4 5 / 1 1");
    GwQuery query = gw_query(scenario, 0, GW_DEPTH_EXPLAINED);
    query.layers |= 1U << GW_LAYER_MISTAKE;
    g_autoptr(GwResult) result = gw_solve(&query, NULL);
    const GArray *detour = ((GwKnightResult *)result)->detour;
    const GwPoint *squares = (const GwPoint *)detour->data;
    g_assert_true(detour->len == 5 && gw_point_equal(squares[0], (GwPoint){4, 2}));
    for (guint i = 1; i < detour->len; i++) {
        g_assert_cmpint(ABS((squares[i].x - squares[i - 1].x) * (squares[i].y - squares[i - 1].y)), ==, 2);
        g_assert_true((gw_case_find(query.test_case, GW_ROLE_TARGET, squares[i]) >= 0) == (i == 4));
    }
}

static void samples_are_legal_and_their_answers_right(void)
{
    for (int i = 0; i < gw_catalog.count; i++) {
        const GwProblem *problem = gw_catalog.problems[i];
        const char *printed = sh("gridwalk-cli statement --problem %s", problem->id).out;
        g_assert_true(strstr(printed, "## Limits") != NULL && strstr(printed, "## Origin") != NULL);
        for (const GwBlock *block = problem->statement; block->kind != GW_BLOCK_END; block++)
            g_assert_true(block->kind < GW_BLOCK_HINT || strstr(printed, block->text) == NULL);

        for (int number = 1; number <= 2; number++) {
            const GwBlock *sample = gw_statement_sample(problem, number);
            g_autoptr(GwScenario) scenario = scenario_of(sample->text);
            g_autofree char *right = judge_output(scenario);
            assert_contains(printed, sample->text);
            g_assert_cmpint(sh("echo '%s' | gridwalk-cli validate", sample->text).status, ==, 0);
            if (problem != &gw_navigation)
                g_assert_cmpstr(g_strchomp(right), ==, sample->answer);
            for (gsize k = 0; problem == &gw_navigation && k < 7; k++)
                g_assert_true(plain_action_is_right(
                    sample->answer[2 * k] - '0', gw_case_single(gw_scenario_case(scenario, 0), GW_ROLE_BRUNO),
                    gw_case_points(gw_scenario_case(scenario, 0), GW_ROLE_CANDIDATE)[k]));
        }
    }
}

static GwResult *told_by(const GwScenario *scenario, GwGrain grain)
{
    GwQuery query = gw_query(scenario, 0, GW_DEPTH_EXPLAINED);
    query.story = &scenario->problem->stories[grain];
    return gw_solve(&query, NULL);
}

/* The fine story is held to a plain search above. A coarse step must be the last fine one before the next
 * take, or the next ring. */
static void coarse_steps_skip_through_the_fine_ones(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    for (int round = 0; round < 200; round++) {
        g_autoptr(GwScenario) scenario = random_scenario(gw_catalog.problems[1 + round % 2], random, FALSE);
        const GwGrain grain = round % 4 < 2 ? GW_GRAIN_TURN : GW_GRAIN_RING;
        g_autoptr(GwResult) fine = told_by(scenario, GW_GRAIN_NEIGHBOUR);
        g_autoptr(GwResult) coarse = told_by(scenario, grain);
        const GwQueueSearch *search = fine->telling;
        const int count = gw_result_count_steps(fine);
        int number = 0;
        for (int i = 0; i < count; i++) {
            const GwQueueStep step = gw_queue_step(fine, i);
            const GwQueueStep next = gw_queue_step(fine, MIN(i + 1, count - 1));
            if (i > 0 && i < count - 2 &&
                (next.deed != GW_QUEUE_TAKES ||
                 (grain == GW_GRAIN_RING && gw_queue_entry(search, next.place, G_MAXINT)->mark ==
                                                gw_queue_entry(search, step.place, G_MAXINT)->mark)))
                continue;
            g_free(gw_result_caption(coarse, number));
            const GwQueueStep same = gw_queue_step(coarse, number++);
            g_assert_true(same.taken == step.taken && same.added == step.added);
        }
        g_assert_cmpint(number, ==, gw_result_count_steps(coarse));
    }
    g_autoptr(GwScenario) small = scenario_of("5 1 / 1 1 / 2 3");
    g_autoptr(GwResult) by_square = told_by(small, GW_GRAIN_TURN);
    g_autofree char *first = gw_result_caption(by_square, 1);
    g_assert_cmpint(gw_result_count_steps(by_square), ==, 27);
    assert_contains(
        first,
        "Take (1, 1) from the front of the queue. Mark and add what is new from there: (3, 2), (2, 3).");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(the_knights_queue_is_a_plain_search);
    ADD_TEST(the_towns_queue_ends_as_the_plain_search_does);
    ADD_TEST(a_contest_board_has_every_step_and_a_huge_one_says_why_not);
    ADD_TEST(annas_story_ends_on_her_own_flags);
    ADD_TEST(the_mistakes_detour_is_a_real_route_of_the_wrong_length);
    ADD_TEST(samples_are_legal_and_their_answers_right);
    ADD_TEST(coarse_steps_skip_through_the_fine_ones);
    return g_test_run();
}
