/* Captions and steps, against values worked out by hand. */
#include "core/problems/catalog.h"
#include "tests/support/support.h"

static void assert_story(const GwResult *result, const char *const *captions)
{
    g_assert_cmpint(gw_result_count_steps(result), ==, g_strv_length((char **)captions));
    for (int step = gw_result_count_steps(result) - 1; step >= 0; step--) {
        g_autofree char *caption = gw_result_caption(result, step);
        g_assert_cmpstr(caption, ==, captions[step]);
    }
}

static void the_knight_spreads_ring_by_ring_and_then_moves(void)
{
    /* The rim of a 3×3 board is one cycle of eight moves. */
    g_autoptr(GwResult) result = explained("3 3 / 1 1 / 3 1 / 2 3 / 2 2");
    assert_story(
        result,
        (const char *const[]){
            "The search starts on the knight’s square (1, 1); 3 targets are left.",
            "Ring 1 marks 2 new squares 1 move away and takes target 2; 2 targets are left.",
            "Ring 2 marks 2 new squares 2 moves away and takes target 1; 1 target is left.",
            "Ring 3 marks 2 new squares 3 moves away; 1 target is left.",
            "Ring 4 marks 1 new square 4 moves away; nothing is left to mark, so 1 target is never reached.",
            "Move 1 of 2 on the way to target 1 goes from (1, 1) to (2, 3).",
            "Move 2 of 2 on the way to target 1 goes from (2, 3) to (3, 1).",
            NULL,
        });
}

static void a_happy_walk_empties_and_fills_the_box(void)
{
    g_autoptr(GwResult) result = explained("1 / 1 / 0 0 / 600 1 / 600 1001");
    assert_story(result, (const char *const[]){
                             "The friends start at home with 20 bottles, enough for 1,000 m.",
                             "With 1 leg the reach spreads to Store 1.",
                             "With 2 legs the reach spreads to Festival.",
                             "From Home to Store 1 is 601 m, which takes 13 bottles and leaves 7.",
                             "Store 1 fills the box to 20 bottles again.",
                             "From Store 1 to Festival is 1,000 m, which takes 20 bottles and leaves 0.",
                             NULL,
                         });
}

static void a_sad_walk_ends_where_the_beer_runs_out(void)
{
    g_autoptr(GwResult) result = explained("1 / 0 / 0 0 / 1000 150");
    assert_story(result,
                 (const char *const[]){
                     "The friends start at home with 20 bottles, enough for 1,000 m.",
                     "From Home to Festival is 1,150 m, so the beer runs out after 1,000 m, 150 m short.",
                     NULL,
                 });
    g_autofree char *verdict = gw_result_caption(result, GW_STEP_RESULT);
    g_assert_cmpstr(verdict, ==, "sad — One leg is 1,150 m. A box of 23 would do.");
}

static void bruno_decodes_a_view_with_two_tens(void)
{
    g_autoptr(GwScenario) scenario = scenario_of("1 / 8 7 / 2 3 / 5 5 / 3 1 / 4 4 / 1 6 / 6 2 / 3 3 / 3 3");
    scenario->settings[0] = 10;
    GwQuery query = gw_query(scenario, 0, GW_DEPTH_EXPLAINED);
    query.focus = 6;
    g_autoptr(GwResult) result = gw_solve(&query, NULL);
    assert_story(
        result,
        (const char *const[]){
            "At (3, 3), 2 flags show 10, and the one to his east is the marker, because the rest are in the slots of candidates 0 to 3 from there; "
            "candidate 6’s slot, to his north-west, shows 8, which with key 8 puts the party right here, so Bruno stays.",
            NULL,
        });
    static const struct {
        GwPoint cell;
        const char *note;
    } flags[] = {{{1, 0}, "Flag 10 is the marker"},
                 {{0, 2}, "Flag 8 is the key"},
                 {{2, 2}, "candidate 6’s near flag: it is 1 south and 1 east"},
                 {{5, 0}, "candidate 0 is at least two cells west"}};
    for (gsize i = 0; i < G_N_ELEMENTS(flags); i++) {
        g_autofree char *note = gw_result_point_note(result, flags[i].cell);
        assert_contains(note, flags[i].note);
    }
}

static void any_case_can_be_explained(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(9);
    for (int round = 0; round < 900; round++) {
        g_autoptr(GwScenario) scenario =
            random_scenario(gw_catalog.problems[round % gw_catalog.count], random, TRUE);
        GwQuery query = gw_query(scenario, 0, GW_DEPTH_EXPLAINED);
        query.layers = g_rand_int(random);
        g_autoptr(GString) text = g_string_new(NULL);
        gw_explain(&query, text);
        assert_contains(text->str, gw_case_is_finished(query.test_case) ? "\n  0. " : "Unfinished — Place ");
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(the_knight_spreads_ring_by_ring_and_then_moves);
    ADD_TEST(a_happy_walk_empties_and_fills_the_box);
    ADD_TEST(a_sad_walk_ends_where_the_beer_runs_out);
    ADD_TEST(bruno_decodes_a_view_with_two_tens);
    ADD_TEST(any_case_can_be_explained);
    return g_test_run();
}
