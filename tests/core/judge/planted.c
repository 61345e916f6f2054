/* Learners' mistakes in the problems that come as files, planted in process. With -m slow, on many more
 * seeds. */
#include "core/formats/judge-text.h"
#include "core/judge/runner.h"
#include "core/judge/smaller-inputs.h"
#include "core/judge/trials.h"
#include "core/problems/catalog.h"
#include "tests/support/fourteen.h"
#include "tests/support/support.h"

/* Most come to under ten cells. A route that needs a jump back to the start's side takes this many. */
enum { GRADINGS_TRIES = 200, MOST_CELLS = 36 };

typedef struct {
    const PlainSolution *plain;
    const char *slip;
    int tries;
} Planted;

static gboolean fails_on(const Planted *planted, const char *input, const char *right)
{
    g_autofree char *output = run_program(planted->plain->program, planted->slip, input, NULL);
    return output == NULL || !gw_outputs_match(right, output);
}

/* Gives the number that no fixed input catches. */
static int count_missed(const PlainSolution *plain, guint32 seed)
{
    const GwProblem *problem = gw_catalog_find(&gw_catalog, plain->id, NULL);
    g_auto(GStrv) slips = g_strsplit(plain->slips, ",", -1);
    int left = (int)g_strv_length(slips);
    for (int number = 0; left > 0 && number < gw_trials_count(problem->trials, problem->trials->n_kinds);
         number++) {
        const GwKind *kind = NULL;
        g_autoptr(GwScenario) scenario = gw_trials_nth(problem, number, seed, &kind);
        g_autofree char *input = gw_judge_text_write(scenario);
        g_autofree char *right = judge_output(scenario);
        for (int i = left - 1; i >= 0; i--) {
            if (!fails_on(&(Planted){plain, slips[i]}, input, right))
                continue;
            g_free(slips[i]);
            slips[i] = slips[--left];
            slips[left] = NULL;
        }
    }
    for (int i = 0; i < left; i++)
        g_test_message("%s, seed %u: “%s” is missed", plain->id, seed, slips[i]);
    return left;
}

static void the_fixed_inputs_catch_every_mistake(gconstpointer plain)
{
    for (guint32 seed = 1; seed <= (g_test_slow() ? 12 : 3); seed++)
        if (count_missed(plain, seed) > 0)
            g_test_fail();
}

static GwTryAnswer still_fails(const GwScenario *candidate, gpointer data)
{
    Planted *planted = data;
    bool legal;
    g_autofree char *input = gw_judge_text_write(candidate);
    g_autofree char *right = run_program(planted->plain->program, "", input, &legal);
    g_assert_true(legal);
    return planted->tries++ >= GRADINGS_TRIES ? GW_TRY_GIVE_UP
           : fails_on(planted, input, right)  ? GW_TRY_STILL_FAILS
                                              : GW_TRY_PASSES;
}

/* Of the mistakes that a small input catches. */
static void counterexamples_shrink_to_a_few_cells(gconstpointer data)
{
    const PlainSolution *plain = data;
    const GwProblem *problem = gw_catalog_find(&gw_catalog, plain->id, NULL);
    g_auto(GStrv) slips = g_strsplit(plain->slips, ",", -1);
    for (int number = 0; number < gw_trials_count(problem->trials, GW_SMALL_KINDS); number++) {
        const GwKind *kind = NULL;
        g_autoptr(GwScenario) input = gw_trials_nth(problem, number, 1, &kind);
        for (char **slip = slips; *slip != NULL; slip++) {
            Planted planted = {plain, *slip};
            if (**slip == '\0' || still_fails(input, &planted) != GW_TRY_STILL_FAILS)
                continue;
            g_autoptr(GwScenario) shrunk = gw_try_smaller_inputs(input, still_fails, &planted);
            const GwCase *board = gw_scenario_case(shrunk, gw_scenario_count(shrunk) - 1);
            if (gw_scenario_count(shrunk) > 2 || gw_case_cells(board) > MOST_CELLS)
                g_test_fail_printf("“%s” is left with %d cases, and %d × %d cells", *slip,
                                   gw_scenario_count(shrunk), board->size, board->columns);
            **slip = '\0';
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const PlainSolution *plain = plain_solutions; plain < plain_solutions + N_PLAIN_SOLUTIONS; plain++) {
        g_test_add_data_func(gw_phrase("/the_fixed_inputs_catch_every_mistake/%s", plain->id).text, plain,
                             the_fixed_inputs_catch_every_mistake);
        g_test_add_data_func(gw_phrase("/counterexamples_shrink_to_a_few_cells/%s", plain->id).text, plain,
                             counterexamples_shrink_to_a_few_cells);
    }
    return g_test_run();
}
