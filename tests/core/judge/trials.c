/* The inputs of a check, and the shrinker, with no process involved. */
#include "core/judge/trials.h"

#include "core/formats/judge-text.h"
#include "core/judge/runner.h"
#include "core/judge/smaller-inputs.h"
#include "core/model/contest.h"
#include "core/problems/beer/solver.h"
#include "core/problems/catalog.h"
#include "core/problems/knight/knight.h"
#include "core/source/java.h"
#include "tests/support/support.h"

static void every_input_is_legal_and_the_same_for_its_seed(void)
{
    for (int i = 0; i < gw_catalog.count; i++) {
        const GwProblem *problem = gw_catalog.problems[i];
        for (const GwKind *kind = problem->trials->kinds;
             kind < problem->trials->kinds + problem->trials->n_kinds; kind++) {
            for (guint32 seed = 0; seed < 5 * (guint32)kind->variants; seed++) {
                g_autoptr(GwScenario) made = gw_trials_make(problem, kind, seed);
                g_autoptr(GwScenario) again = gw_trials_make(problem, kind, seed);
                g_autofree char *text = gw_judge_text_write(made);
                g_autoptr(GwScenario) read = gw_scenario_read_text(text, &gw_catalog, NULL, NULL);
                if (read == NULL || !gw_contest_allows(read) || !gw_scenario_equal(read, again))
                    g_error("%s %s %u", problem->id, kind->name, seed);
            }
        }
    }
}

static void widen(GwRange *range, int value)
{
    *range = (GwRange){MIN(range->min, value), MAX(range->max, value)};
}

static void both_ends_of_every_bound_are_reached(void)
{
    /* Cases, N, pieces of the usual role, and coordinates. */
    static const GwRange expected[3][4] = {{{1, 300}, {5, 100}, {7, 7}, {1, 98}},
                                           {{1, 1}, {3, 500}, {1, 1000}, {1, 500}},
                                           {{1, 50}, {0, 0}, {0, 100}, {-32768, 32767}}};
    for (int i = 0; i < gw_catalog.count; i++) {
        const GwProblem *problem = gw_catalog.problems[i];
        GwRange seen[4] = {{G_MAXINT, 0}, {G_MAXINT, 0}, {G_MAXINT, 0}, {G_MAXINT, 0}};
        for (int number = 0; number < gw_trials_count(problem->trials, problem->trials->n_kinds - 1);
             number++) {
            const GwKind *kind = NULL;
            g_autoptr(GwScenario) input = gw_trials_nth(problem, number, 1, &kind);
            widen(&seen[0], gw_scenario_count(input));
            for (int k = 0; k < gw_scenario_count(input); k++) {
                const GwCase *test_case = gw_scenario_case(input, k);
                GwPoint low;
                GwPoint high;
                gw_case_bounds(test_case, &low, &high);
                widen(&seen[1], test_case->size);
                widen(&seen[2], gw_case_count(test_case, problem->usual_role));
                widen(&seen[3], MAX(low.x, low.y));
                widen(&seen[3], MIN(high.x, high.y));
            }
        }
        g_assert_cmpmem(seen, sizeof seen, expected[i], sizeof seen);
    }
}

static GwTryAnswer imitation_errs(const GwScenario *candidate, gpointer variant)
{
    g_assert_true(gw_contest_allows(candidate));
    g_autoptr(GString) wrong = g_string_new(NULL);
    g_autofree char *right = judge_output(candidate);
    return candidate->problem->trials->imitate(candidate, GPOINTER_TO_INT(variant), wrong) &&
                   gw_outputs_match(wrong->str, right)
               ? GW_TRY_PASSES
               : GW_TRY_STILL_FAILS;
}

static GwScenario *shrink_for(const GwScenario *input, const char *mistake_name)
{
    const GwMistake *mistake = input->problem->trials->mistakes;
    while (strstr(mistake->name, mistake_name) == NULL)
        mistake++;
    gpointer variant = GINT_TO_POINTER(mistake->first_variant);
    return imitation_errs(input, variant) == GW_TRY_STILL_FAILS
               ? gw_try_smaller_inputs(input, imitation_errs, variant)
               : NULL;
}

static void stopping_at_targets_comes_down_to_two_targets_on_5_by_5(void)
{
    int shrunk = 0;
    for (guint32 seed = 0; seed < 60; seed++) {
        g_autoptr(GwScenario) input =
            gw_trials_make(&gw_knight, &gw_knight.trials->kinds[gw_knight.trials->n_kinds - 1], seed);
        g_autoptr(GwScenario) small =
            gw_scenario_case(input, 0)->size <= 40 ? shrink_for(input, "target’s square") : NULL;
        if (small == NULL)
            continue;
        g_autofree char *text = gw_judge_text_write(small);
        if (gw_scenario_case(small, 0)->size > 5 ||
            gw_case_count(gw_scenario_case(small, 0), GW_ROLE_TARGET) != 2)
            g_error("seed %u stops at %s", seed, text);
        shrunk++;
    }
    g_assert_cmpint(shrunk, >=, 15);
}

static void a_mistake_that_needs_two_cases_keeps_two_and_stores_become_ends(void)
{
    g_autoptr(GwScenario) many =
        gw_trials_make(&gw_beer, &gw_beer.trials->kinds[gw_beer.trials->n_kinds - 1], 3);
    g_autoptr(GwScenario) two = shrink_for(many, "verdict kept");
    g_assert_cmpint(gw_scenario_count(two), ==, 2);
    g_assert_cmpint(gw_scenario_usage(two).pieces[GW_ROLE_STORE], ==, 0);

    g_autoptr(GwScenario) chain = scenario_of("1 / 3 / 7013 55 / 7913 55 / 8913 55 / 9813 55 / 10713 55");
    g_autoptr(GwScenario) leg = shrink_for(chain, "in place of");
    g_autofree char *text = gw_judge_text_write(leg);
    g_assert_cmpstr(text, ==, "1\n0\n0 0\n1000 0\n");
}

static GwTryAnswer passes_if_new(const GwScenario *candidate, gpointer tried)
{
    g_assert_true(g_hash_table_add(tried, gw_judge_text_write(candidate)));
    return GW_TRY_PASSES;
}

static void no_run_is_spent_on_an_input_that_has_just_passed(void)
{
    for (int i = 0; i < gw_catalog.count; i++) {
        const GwProblem *problem = gw_catalog.problems[i];
        g_autoptr(GwScenario) input = gw_trials_make(problem, &problem->trials->kinds[1], 1);
        g_autoptr(GHashTable) tried = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        gw_scenario_free(gw_try_smaller_inputs(input, passes_if_new, tried));
        g_assert_cmpint(g_hash_table_size(tried), >, 0);
    }
}

static void java_classes_are_found_whatever_they_are_called(void)
{
    static const char *const sources[][3] = {
        {"class A { public static void main(String[] a) {} }", NULL, "A"},
        {"package x.y; // class Z {\n public final class B { char c = '{'; static class C { static void main(String[] a) { Object o = B.class; } } }",
         "B", "x.y.B$C"},
        {"class T { void main() {} } public class Main { class N {} String s = \"\\\"}\"; public static void main(String[] a) {} }",
         "Main", "Main"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(sources); i++) {
        g_auto(GwJavaNames) names = gw_java_names(sources[i][0]);
        g_assert_cmpstr(names.public_class, ==, sources[i][1]);
        g_assert_cmpstr(names.main_class, ==, sources[i][2]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_TEST(every_input_is_legal_and_the_same_for_its_seed);
    ADD_TEST(both_ends_of_every_bound_are_reached);
    ADD_TEST(stopping_at_targets_comes_down_to_two_targets_on_5_by_5);
    ADD_TEST(a_mistake_that_needs_two_cases_keeps_two_and_stores_become_ends);
    ADD_TEST(no_run_is_spent_on_an_input_that_has_just_passed);
    ADD_TEST(java_classes_are_found_whatever_they_are_called);
    return g_test_run();
}
