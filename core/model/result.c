#include "core/model/result.h"

GwQuery gw_query(const GwScenario *scenario, int case_index, GwDepth depth)
{
    GwQuery query = {
        .test_case = gw_scenario_case(scenario, case_index),
        .depth = depth,
        .layers = gw_problem_default_layers(scenario->problem),
    };
    memcpy(query.settings, scenario->settings, sizeof query.settings);
    return query;
}

GwQuery gw_query_hold(const GwQuery *query)
{
    gw_case_ref(query->test_case);
    if (query->answer != NULL)
        gw_answer_ref(query->answer);
    return *query;
}

void gw_query_release(GwQuery *query)
{
    g_clear_pointer(&query->test_case, gw_case_unref);
    g_clear_pointer(&query->answer, gw_answer_unref);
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

GwResult *gw_solve(const GwQuery *query, const GwCancel *cancel)
{
    const GwSolver *solver = query->test_case->problem->solver;
    g_autoptr(GwResult) result = g_malloc0(solver->result_size);
    result->query = gw_query_hold(query);
    result->query.focus = settle_focus(query->test_case, query->focus);
    if (query->answer != NULL && !gw_case_equal(query->answer->test_case, query->test_case))
        g_clear_pointer(&result->query.answer, gw_answer_unref);
    solver->solve(result, cancel);
    return gw_cancelled(cancel) ? NULL : g_steal_pointer(&result);
}

GwResult *gw_solve_case(const GwScenario *scenario, int case_index, GwDepth depth)
{
    const GwQuery query = gw_query(scenario, case_index, depth);
    return gw_solve(&query, NULL);
}

void gw_result_free(GwResult *result)
{
    gw_result_problem(result)->solver->clear(result);
    gw_query_release(&result->query);
    g_free(result);
}
