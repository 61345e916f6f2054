#include "core/problems/navigation/solver.h"

enum { LARGEST_QUICK_SIZE = 400 };

GBytes *gw_navigation_claim(const GwGrade *grade, int size, const gint32 *flags, const GwActions *answers)
{
    const guint cells = (guint)(size * size);
    GByteArray *claim = g_byte_array_new();
    g_byte_array_append(claim, (const guint8 *)grade, sizeof *grade);
    g_byte_array_append(claim, (const guint8 *)flags, cells * sizeof *flags);
    g_byte_array_append(claim, (const guint8 *)answers, cells * sizeof *answers);
    return g_byte_array_free_to_bytes(claim);
}

static void take_claim(GwNavigationResult *result, gsize cells)
{
    const GwGrade *grade = g_bytes_get_data(result->base.query.claim, NULL);
    const gint32 *flags = (const gint32 *)(grade + 1);
    result->grade = *grade;
    memcpy(result->flags, flags, cells * sizeof *flags);
    result->claimed_answers = (const GwActions *)(flags + cells);
}

static GwActions ask_bruno(const GwView *view, gconstpointer data)
{
    const GwNavigationResult *result = data;
    return gw_bruno(result->strategy, result->island.count, view);
}

GwActions gw_navigation_actions(const GwNavigationResult *result, GwPoint cell)
{
    if (result->claimed_answers != NULL)
        return result->claimed_answers[cell.y * result->island.size + cell.x];
    const GwView view = gw_view_at(result->flags, result->island.size, cell);
    return ask_bruno(&view, result);
}

GwPoint gw_navigation_position(const GwNavigationResult *result, int step)
{
    return step > 0 ? g_array_index(result->walk, GwPoint, step) : result->bruno;
}

static void write_and_grade(GwNavigationResult *result)
{
    const GwQuery *query = &result->base.query;
    result->strategy = gw_strategy(query->settings[GW_SETTING_STRATEGY]);
    result->plan = gw_anna_plan(result->strategy, &result->island);
    gw_anna_write(result->strategy, &result->plan, &result->island, result->flags);
    result->grade = gw_grade_flags(result->flags, result->island.size);
    if (gw_point_exists(result->bruno)) {
        const GwActions answer = gw_navigation_actions(result, result->bruno);
        gw_grade_actions(&result->grade, &result->island, result->bruno, &answer);
    }
    if (query->depth >= GW_DEPTH_THOROUGH)
        gw_grade_every_cell(&result->grade, &result->island, result->flags, ask_bruno, result);
}

/* Each right action brings him nearer, so the walk ends, and never leaves the inland. */
static void follow_bruno(GwNavigationResult *result, int party)
{
    GwPoint cell = result->bruno;
    for (;;) {
        g_array_append_val(result->walk, cell);
        const GwActions answer = gw_navigation_actions(result, cell);
        const GwAction action = answer.toward[party];
        if (answer.length != result->island.count || action >= GW_STAY ||
            !gw_action_is_right(action, cell, result->island.candidates[party]))
            return;
        cell = gw_action_apply(action, cell);
    }
}

static void solve(GwResult *base, const GwCancel *cancel)
{
    GwNavigationResult *result = (GwNavigationResult *)base;
    result->island = gw_island(base->query.test_case);
    result->bruno = gw_case_single(base->query.test_case, GW_ROLE_BRUNO);
    result->walk = g_array_new(FALSE, FALSE, sizeof(GwPoint));
    const gsize cells = (gsize)result->island.size * result->island.size;
    result->flags = g_new(gint32, cells);
    if (base->query.claim != NULL)
        take_claim(result, cells);
    else
        write_and_grade(result);

    if (!gw_point_exists(result->bruno) || result->island.count == 0)
        return;
    base->status = result->grade.fault == GW_FAULT_NONE ? GW_RESULT_SUCCESS : GW_RESULT_FAILURE;
    if (base->query.depth == GW_DEPTH_EXPLAINED)
        follow_bruno(result, base->query.focus);
}

static void clear(GwResult *base)
{
    GwNavigationResult *result = (GwNavigationResult *)base;
    g_free(result->flags);
    g_array_unref(result->walk);
}

static gboolean is_quick(const GwQuery *query)
{
    return query->test_case->size <= LARGEST_QUICK_SIZE;
}

static gboolean judge(const GwScenario *scenario, GwDepth depth, GString *out)
{
    GwGrade overall = {0};
    for (int i = 0; i < gw_scenario_count(scenario) && overall.fault == GW_FAULT_NONE; i++) {
        g_autoptr(GwResult) result = gw_solve_case(scenario, i, depth);
        const GwGrade *grade = &((const GwNavigationResult *)result)->grade;
        overall.fault = grade->fault;
        overall.largest_flag = MAX(overall.largest_flag, grade->largest_flag);
    }
    g_string_append_printf(out, "%s\n", gw_grade_verdict(&overall).text);
    return overall.fault == GW_FAULT_NONE;
}

const GwSolver gw_navigation_solver = {sizeof(GwNavigationResult), is_quick, solve, clear, judge};
