#include "core/model/result.h"

GwQuery gw_query(const GwScenario *scenario, int case_index, GwDepth depth)
{
    GwQuery query = {
        .test_case = gw_scenario_case(scenario, case_index),
        .depth = depth,
        .layers = gw_problem_default_layers(scenario->problem),
        .counts_from = scenario->problem->board.first,
    };
    memcpy(query.settings, scenario->settings, sizeof query.settings);
    return query;
}

GwQuery gw_query_as_noted(const GwScenario *scenario, int case_index, GwDepth depth)
{
    const GwNotes *notes = &scenario->notes;
    GwQuery query = gw_query(scenario, case_index, depth);
    query.focus = case_index == notes->case_index ? notes->focus : 0;
    query.answer = notes->shows_answer ? gw_notes_answer(notes, query.test_case, case_index) : NULL;
    query.on_show = query.answer != NULL ? GW_SHOWS_NOTED : GW_SHOWS_GRIDWALKS;
    return query;
}

void gw_query_note_answer(const GwQuery *query, int case_index, GwNotes *notes)
{
    if (!gw_query_is_mine(query) || query->answer == NULL || query->answer->trouble == GW_TROUBLE_NOT_RUN)
        return;
    GPtrArray *answers = gw_answers_new();
    g_ptr_array_add(answers, gw_answer_ref(query->answer));
    gw_notes_set_answers(notes, answers);
    notes->shows_answer = TRUE;
    notes->case_index = case_index;
}

GwQuery gw_query_hold(const GwQuery *query)
{
    gw_case_ref(query->test_case);
    if (query->answer != NULL)
        gw_answer_ref(query->answer);
    if (query->sweep != NULL)
        gw_sweep_ref(query->sweep);
    if (query->footage != NULL)
        gw_footage_ref(query->footage);
    if (query->meanwhile != NULL)
        g_ref_string_acquire(query->meanwhile);
    return *query;
}

void gw_query_release(GwQuery *query)
{
    g_clear_pointer(&query->test_case, gw_case_unref);
    g_clear_pointer(&query->answer, gw_answer_unref);
    g_clear_pointer(&query->sweep, gw_sweep_unref);
    g_clear_pointer(&query->footage, gw_footage_unref);
    g_clear_pointer(&query->meanwhile, g_ref_string_release);
}

static int settle_focus(const GwCase *test_case, int wanted)
{
    const int role = test_case->problem->focus_role;
    if (role < 0)
        return -1;
    if (gw_point_exists(gw_case_get(test_case, (GwPiece){role, wanted})))
        return wanted;
    for (int i = 0; i < gw_case_count(test_case, role); i++)
        if (gw_point_exists(gw_case_points(test_case, role)[i]))
            return i;
    return -1;
}

GwQuery gw_query_settled(GwQuery query)
{
    query.focus = settle_focus(query.test_case, query.focus);
    if (!gw_query_is_mine(&query) || !gw_answer_is_about(query.answer, query.test_case))
        query.answer = NULL;
    if (query.on_show == GW_SHOWS_NOTED && query.answer == NULL)
        query.on_show = GW_SHOWS_GRIDWALKS;
    if (!gw_query_shows_sweep(&query) || !gw_sweep_is_about(query.sweep, query.test_case, query.focus))
        query.sweep = NULL;
    if (query.story == NULL || !gw_footage_is_about(query.footage, query.answer, query.test_case))
        query.footage = NULL;
    return query;
}

static void allow_for_trouble(GwResult *result)
{
    const GwAnswer *answer = result->query.answer;
    if (answer == NULL || answer->trouble != GW_TROUBLE_NONE)
        result->status =
            answer != NULL && answer->trouble == GW_TROUBLE_FAILED ? GW_RESULT_FAILURE : GW_RESULT_UNKNOWN;
}

GwResult *gw_solve(const GwQuery *query, const GwCancel *cancel)
{
    const GwSolver *solver = query->test_case->problem->solver;
    g_autoptr(GwResult) result = g_malloc0(solver->result_size);
    const GwQuery settled = gw_query_settled(*query);
    result->query = gw_query_hold(&settled);
    solver->solve(result, cancel);
    if (gw_cancelled(cancel))
        return NULL;
    if (result->status != GW_RESULT_UNFINISHED && gw_query_is_mine(&settled))
        allow_for_trouble(result);
    if (result->status != GW_RESULT_UNFINISHED && query->story != NULL &&
        query->depth == GW_DEPTH_EXPLAINED) {
        result->telling = query->story->prepare(result);
        result->steps_are_yours = query->story->is_yours;
    }
    return g_steal_pointer(&result);
}

GwResult *gw_solve_case(const GwScenario *scenario, int case_index, GwDepth depth)
{
    const GwQuery query = gw_query(scenario, case_index, depth);
    return gw_solve(&query, NULL);
}

void gw_result_free(GwResult *result)
{
    if (result->telling != NULL)
        result->query.story->free(result->telling);
    gw_result_problem(result)->solver->clear(result);
    gw_query_release(&result->query);
    g_free(result->fault);
    g_free(result);
}
