#include "core/problems/grid/solver.h"

enum { MOST_QUICK_CELLS = 250 * 250, MOST_QUICKLY_TOLD = 30 * 30 };

const char *gw_grid_given_word(const GwGridResult *result, int index)
{
    return index < result->n_given ? result->base.query.answer->words[index] : NULL;
}

static void compare(GwGridResult *result)
{
    g_autoptr(GByteArray) is_wrong = g_byte_array_new();
    result->n_given = (int)g_strv_length(result->base.query.answer->words);
    for (const char *right = result->evaluation.out->str; *(right += strspn(right, GW_SPACES)) != '\0';
         result->n_words++) {
        const gsize length = strcspn(right, GW_SPACES);
        const char *given = gw_grid_given_word(result, result->n_words);
        const guint8 differs = given == NULL || strncmp(given, right, length) != 0 || given[length] != '\0';
        g_byte_array_append(is_wrong, &differs, 1);
        if (differs && result->n_wrong++ == 0)
            result->first_wrong = result->n_words;
        right += length;
    }
    /* A painter looks up every cell, whatever the file printed. */
    while (gw_result_problem(&result->base)->answers_each_cell &&
           is_wrong->len < gw_case_cells(result->base.query.test_case))
        g_byte_array_append(is_wrong, &(guint8){FALSE}, 1);
    result->is_wrong = g_byte_array_steal(is_wrong, NULL);
}

static void explain(GwGridResult *result)
{
    const GwCall *call = result->main;
    const gboolean has_end = call != NULL && gw_point_exists(call->end);
    result->route = has_end ? gw_call_route(call, call->end) : g_array_new(FALSE, FALSE, sizeof(GwNode));
    if (call == NULL)
        return;
    result->rings = has_end ? gw_call_best(call, call->end) : MAX(call->highest - 1, 0);
    result->ring_sizes = g_new0(int, MAX(call->highest, 1));
    for (int index = 0; index < call->map->area; index++)
        if (gw_call_best_at(call, index) >= 0)
            result->ring_sizes[gw_call_best_at(call, index)]++;
}

static void solve(GwResult *base, const GwCancel *cancel)
{
    GwGridResult *result = (GwGridResult *)base;
    const GwQuery *query = &base->query;
    g_autoptr(GError) error = NULL;
    GwEvaluation *evaluation = &result->evaluation;
    *evaluation = (GwEvaluation){query->test_case, g_string_new(NULL), cancel, .is_shown = TRUE};
    if (!gw_case_is_finished(query->test_case) || !gw_evaluate(evaluation, &error) || gw_cancelled(cancel)) {
        base->fault = error != NULL ? g_strdup(error->message) : NULL;
        return;
    }
    evaluation->cancel = NULL;
    result->main = evaluation->n_shown > 0 ? evaluation->shown[evaluation->n_shown - 1] : NULL;
    result->first_wrong = -1;
    if (query->answer != NULL && query->answer->words != NULL)
        compare(result);
    if (query->depth == GW_DEPTH_EXPLAINED)
        explain(result);
    const gboolean fails =
        gw_query_is_mine(query) ? result->n_wrong > 0 : result->main != NULL && result->main->missed > 0;
    base->status = fails ? GW_RESULT_FAILURE : GW_RESULT_SUCCESS;
}

static void clear(GwResult *base)
{
    GwGridResult *result = (GwGridResult *)base;
    g_string_free(result->evaluation.out, TRUE);
    gw_evaluation_clear(&result->evaluation);
    g_clear_pointer(&result->route, g_array_unref);
    g_free(result->ring_sizes);
    g_free(result->is_wrong);
}

/* Only a guess, since a file can take any time. Whoever cannot wait gives the solver a deadline. */
static gboolean is_quick(const GwQuery *query)
{
    return gw_case_cells(query->test_case) <= (query->story != NULL ? MOST_QUICKLY_TOLD : MOST_QUICK_CELLS);
}

static gboolean judge(const GwScenario *scenario, GwDepth depth, GString *out, GError **error)
{
    for (int i = 0; i < gw_scenario_count(scenario); i++) {
        g_auto(GwEvaluation) evaluation = {gw_scenario_case(scenario, i), out};
        if (!gw_evaluate(&evaluation, error))
            return FALSE;
    }
    return TRUE;
}

const GwSolver gw_grid_solver = {.result_size = sizeof(GwGridResult),
                                 .is_quick = is_quick,
                                 .solve = solve,
                                 .clear = clear,
                                 .judge = judge};
