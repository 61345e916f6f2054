#include "core/model/edits.h"

#include "core/base/random.h"
#include "core/model/contest.h"
#include "core/problems/catalog.h"
#include "core/problems/navigation/navigation.h"
#include "tests/support/support.h"

#define ISLAND "1 / 8 7 / 2 3 / 5 5 / 3 1 / 4 4 / 1 6 / 6 2 / 3 3 / 3 3"

static const GwCase *first_case(const GwHistory *history)
{
    return gw_scenario_case(gw_history_scenario(history), 0);
}

static void a_removed_candidate_leaves_its_number_free(void)
{
    g_autoptr(GwHistory) history = gw_history_new(scenario_of(ISLAND));
    gw_edit_remove(history, 0, (GwPiece){GW_ROLE_CANDIDATE, 2});
    g_assert_cmpint(gw_case_find(first_case(history), GW_ROLE_CANDIDATE, (GwPoint){4, 4}), ==, 3);
    g_autofree char *output = judge_output(gw_history_scenario(history));
    g_assert_cmpstr(output, ==, "Accepted : Maximum value = 8\n");
    g_assert_cmpint(gw_edit_place(history, 0, GW_ROLE_CANDIDATE, (GwPoint){1, 1}, GW_NO_PIECE, NULL).index,
                    ==, 2);
    g_assert_cmpint(
        gw_edit_place(history, 0, GW_ROLE_CANDIDATE, (GwPoint){2, 1}, (GwPiece){GW_ROLE_CANDIDATE, 4}, NULL)
            .index,
        ==, 4);
}

static void a_refused_move_says_why_and_changes_nothing(void)
{
    g_autoptr(GwHistory) history = gw_history_new(scenario_of(ISLAND));
    g_autoptr(GError) coast = NULL;
    g_autoptr(GError) shared = NULL;
    g_assert_false(gw_edit_move(history, 0, (GwPiece){GW_ROLE_CANDIDATE, 0}, (GwPoint){0, 3}, &coast));
    g_assert_false(gw_edit_move(history, 0, (GwPiece){GW_ROLE_CANDIDATE, 0}, (GwPoint){5, 5}, &shared));
    assert_contains(coast->message, "coast");
    assert_contains(shared->message, "share");
    g_assert_false(gw_history_can_undo(history));
}

static void shrinking_names_what_no_longer_fits(void)
{
    g_autoptr(GwHistory) history = gw_history_new(scenario_of(ISLAND));
    g_autofree char *dropped = NULL;
    g_assert_true(gw_edit_resize(history, 0, 7, 7, &dropped, NULL));
    g_assert_cmpstr(dropped, ==, "Candidate 4, Candidate 5 no longer fit N = 7 and were removed.");
    gw_history_undo(history);
    g_autoptr(GwScenario) original = scenario_of(ISLAND);
    g_assert_true(gw_scenario_equal(gw_history_scenario(history), original));
}

static void a_drag_that_ends_where_it_began_is_no_step(void)
{
    g_autoptr(GwHistory) history = gw_history_new(scenario_of(ISLAND));
    const guint64 state = gw_history_state(history);
    gw_edit_move(history, 0, (GwPiece){GW_ROLE_BRUNO, 0}, (GwPoint){1, 1}, NULL);
    g_assert_cmpuint(gw_history_state(history), !=, state);
    gw_edit_move(history, 0, (GwPiece){GW_ROLE_BRUNO, 0}, (GwPoint){3, 3}, NULL);
    gw_history_commit(history);
    g_assert_false(gw_history_can_undo(history));
    g_assert_cmpuint(gw_history_state(history), ==, state);
}

static void edit_at_random(GwHistory *history, GRand *random)
{
    const GwScenario *scenario = gw_history_scenario(history);
    const GwProblem *problem = scenario->problem;
    const int index = gw_random_between(random, 0, gw_scenario_count(scenario) - 1);
    const GwPiece piece = {gw_random_between(random, 0, problem->n_roles - 1),
                           gw_random_between(random, 0, 3)};
    const GwPoint point = gw_random_point(random, (GwRange){0, 12});
    g_autoptr(GwScenario) other = random_scenario(problem, random, TRUE);
    g_autofree char *dropped = NULL;
    switch (gw_random_between(random, 0, 9)) {
    case 0:
        gw_edit_remove(history, index, piece);
        break;
    case 1:
        gw_edit_resize(history, index, point.x, point.x, &dropped, NULL);
        break;
    case 2:
        gw_edit_insert_case(history, index, gw_scenario_case(scenario, index), NULL);
        break;
    case 3:
        gw_edit_remove_case(history, index, NULL);
        break;
    case 4:
        gw_edit_adopt_cases(history, other);
        break;
    case 5:
        if (problem->n_settings > 0)
            gw_edit_set_setting(history, 0, other->settings[0], NULL);
        break;
    case 6:
    case 7:
        if (gw_point_exists(gw_case_get(gw_scenario_case(scenario, index), piece)))
            gw_edit_move(history, index, piece, point, NULL);
        break;
    default:
        gw_edit_place(history, index, piece.role, point, GW_NO_PIECE, NULL);
    }
}

static void any_edits_are_undone_and_redone_exactly(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    for (int round = 0; round < 150; round++) {
        g_autoptr(GwHistory) history =
            gw_history_new(random_scenario(gw_catalog.problems[round % gw_catalog.count], random, TRUE));
        const GwScenario *scenario = gw_history_scenario(history);
        /* Kept as text, which cannot share a mistake with the cases' copy-on-write. */
        g_autoptr(GPtrArray) states = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
        g_ptr_array_add(states, gw_scenario_write(scenario, GW_FORMAT_NATIVE, NULL));
        for (int step = 0; step < 60; step++) {
            const guint64 before = gw_history_state(history);
            for (int edits = gw_random_between(random, 1, 3); edits > 0; edits--)
                edit_at_random(history, random);
            (step % 7 == 0 ? gw_history_roll_back : gw_history_commit)(history);
            if (gw_history_state(history) != before)
                g_ptr_array_add(states, gw_scenario_write(scenario, GW_FORMAT_NATIVE, NULL));
        }
        const int last = (int)states->len - 1;
        for (int at = -last; at <= last; at++) {
            g_autoptr(GBytes) now = gw_scenario_write(scenario, GW_FORMAT_NATIVE, NULL);
            g_assert_true(g_bytes_equal(now, states->pdata[ABS(at)]));
            g_assert_cmpint(gw_history_can_undo(history), ==, at != 0);
            (at < 0 ? gw_history_undo : gw_history_redo)(history);
        }
    }
}

static void each_breach_of_the_contest_is_named(void)
{
    static const char *const breaches[][2] = {
        {"501 1 / 1 1 / 2 3", "N is 501, but the contest allows 1..500"},
        {"5 0 / 1 1", "the number of targets M is 0"},
        {"5 1 / 1 1 / 1 1", "Target 1 shares (1, 1)"},
        {"3 1 / 1 1 / 2 2", "target 1 cannot be reached"},
        {"1 / 0 / 0 0 / 0 32768", "case 1: Festival is at (0, 32768)"},
        {"1 / 5 1 / 1 1 / 1 1", "the number of candidates K is 1"},
        {"gridwalk 1 problem beer box 21 case home 0 0 festival 0 0 end", "Bottles in a box is 21"},
        {"gridwalk 1 problem beer case home 0 0 end", "Place the festival."},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(breaches); i++) {
        g_autoptr(GwScenario) scenario = scenario_of(breaches[i][0]);
        g_autoptr(GPtrArray) found = gw_contest_breaches(scenario, 9);
        g_assert_cmpint(found->len, ==, 1);
        assert_contains(found->pdata[0], breaches[i][1]);
    }
    g_autoptr(GwScenario) legal = scenario_of("1 / 0 / -32768 32767 / -32768 32767");
    g_assert_true(gw_contest_allows(legal));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(a_removed_candidate_leaves_its_number_free);
    ADD_TEST(a_refused_move_says_why_and_changes_nothing);
    ADD_TEST(shrinking_names_what_no_longer_fits);
    ADD_TEST(a_drag_that_ends_where_it_began_is_no_step);
    ADD_TEST(any_edits_are_undone_and_redone_exactly);
    ADD_TEST(each_breach_of_the_contest_is_named);
    return g_test_run();
}
