#include "core/model/scenario.h"

#include "core/base/error.h"

GwScenario *gw_scenario_new(const GwProblem *problem)
{
    GwScenario *scenario = g_new0(GwScenario, 1);
    scenario->problem = problem;
    for (int i = 0; i < problem->n_settings; i++)
        scenario->settings[i] = problem->settings[i].standard;
    scenario->cases = g_ptr_array_new_with_free_func((GDestroyNotify)gw_case_unref);
    return scenario;
}

GwScenario *gw_scenario_new_blank(const GwProblem *problem)
{
    GwScenario *scenario = gw_scenario_new(problem);
    gw_scenario_add_case(scenario, problem->board.default_size);
    return scenario;
}

GwScenario *gw_scenario_of_case(GwCase *test_case)
{
    GwScenario *scenario = gw_scenario_new(test_case->problem);
    g_ptr_array_add(scenario->cases, gw_case_ref(test_case));
    return scenario;
}

GwScenario *gw_scenario_copy(const GwScenario *scenario)
{
    GwScenario *copy = gw_scenario_new(scenario->problem);
    memcpy(copy->settings, scenario->settings, sizeof copy->settings);
    copy->notes = gw_notes_copy(&scenario->notes);
    for (int i = 0; i < gw_scenario_count(scenario); i++)
        g_ptr_array_add(copy->cases, gw_case_ref(gw_scenario_case(scenario, i)));
    return copy;
}

void gw_scenario_free(GwScenario *scenario)
{
    g_ptr_array_unref(scenario->cases);
    gw_notes_clear(&scenario->notes);
    g_free(scenario);
}

GwCase *gw_scenario_add_case(GwScenario *scenario, int size)
{
    GwCase *test_case = gw_case_new(scenario->problem, size);
    g_ptr_array_add(scenario->cases, test_case);
    return test_case;
}

GwCase *gw_scenario_writable_case(GwScenario *scenario, int index)
{
    GwCase *test_case = gw_case_unshare(gw_scenario_case(scenario, index));
    scenario->cases->pdata[index] = test_case;
    return test_case;
}

gboolean gw_scenario_equal(const GwScenario *a, const GwScenario *b)
{
    if (a->problem != b->problem || a->cases->len != b->cases->len ||
        memcmp(a->settings, b->settings, sizeof a->settings) != 0)
        return FALSE;
    for (int i = 0; i < gw_scenario_count(a); i++)
        if (!gw_case_equal(gw_scenario_case(a, i), gw_scenario_case(b, i)))
            return FALSE;
    return TRUE;
}

gboolean gw_scenario_check_finished(const GwScenario *scenario, GError **error)
{
    for (int i = 0; i < gw_scenario_count(scenario); i++) {
        g_autofree char *missing = gw_case_missing(gw_scenario_case(scenario, i));
        if (missing != NULL)
            return gw_fail(error, GW_ERROR_INPUT, _("Case %d is unfinished. %s"), i + 1, missing);
    }
    return TRUE;
}

GwUsage gw_scenario_usage(const GwScenario *scenario)
{
    GwUsage usage = {0};
    for (int i = 0; i < gw_scenario_count(scenario); i++)
        gw_usage_count(&usage, gw_scenario_case(scenario, i), 1);
    return usage;
}

void gw_usage_count(GwUsage *usage, const GwCase *test_case, int sign)
{
    usage->cases += sign;
    usage->cells += sign * gw_case_cells(test_case);
    for (int role = 0; role < test_case->problem->n_roles; role++)
        usage->pieces[role] += (gint64)sign * gw_case_count(test_case, role);
}

static char *describe_excess(const char *what, gint64 amount, gint64 limit)
{
    return g_strdup_printf(_("%s in the file comes to %s, past the limit of %s"), what,
                           gw_number(amount).text, gw_number(limit).text);
}

char *gw_usage_excess(const GwUsage *usage, const GwProblem *problem)
{
    if (usage->cases > problem->max_cases)
        return describe_excess(_("the number of cases"), usage->cases, problem->max_cases);
    if (problem->board.cell_limit > 0 && usage->cells > problem->board.cell_limit)
        return describe_excess(_("the number of cells"), usage->cells, problem->board.cell_limit);
    for (int i = 0; i < problem->n_roles; i++) {
        const GwRole *role = &problem->roles[i];
        if (role->kind == GW_ROLE_LIST && usage->pieces[i] > role->limit)
            return describe_excess(_(role->counted), usage->pieces[i], role->limit);
    }
    return NULL;
}
