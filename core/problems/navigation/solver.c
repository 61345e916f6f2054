#include "core/problems/navigation/solver.h"

#include "core/problems/navigation/strategies/ladder.h"

enum { LARGEST_QUICK_SIZE = 400 };

static void clear_answer(GwAnswer *base)
{
    GwIslandAnswer *answer = (GwIslandAnswer *)base;
    g_free(answer->flags);
    g_free(answer->actions);
}

GwIslandAnswer *gw_island_answer_new(GwCase *test_case, const char *snapshot)
{
    const gsize cells = (gsize)test_case->size * test_case->size;
    GwIslandAnswer *answer = gw_answer_new(sizeof *answer, test_case, snapshot);
    answer->base.clear_extension = clear_answer;
    answer->base.free_piece = (GwPiece){GW_ROLE_BRUNO, 0};
    answer->flags = g_new0(gint32, cells);
    answer->actions = memset(g_new(GwActions, cells), GW_NOT_ASKED, cells * sizeof(GwActions));
    return answer;
}

/* NULL if the program got no way with this island. */
static const GwIslandAnswer *island_answer(const GwNavigationResult *result)
{
    const GwAnswer *answer = result->base.query.answer;
    return answer != NULL && answer->clear_extension == clear_answer ? (const GwIslandAnswer *)answer : NULL;
}

static GwGrade grade_at(const GwNavigationResult *result, GwPoint cell)
{
    const GwActions answer = gw_navigation_actions(result, cell);
    GwGrade grade = {.largest_flag = result->grade.largest_flag};
    if (answer.length != GW_NOT_ASKED)
        gw_grade_actions(&grade, &result->island, cell, &answer);
    return grade;
}

gboolean gw_navigation_errs_at(const GwNavigationResult *result, GwPoint cell)
{
    return grade_at(result, cell).fault != GW_FAULT_NONE;
}

static void take_answer(GwNavigationResult *result, gsize cells)
{
    const GwIslandAnswer *answer = island_answer(result);
    if (answer == NULL) {
        memset(result->flags, 0, cells * sizeof *result->flags);
        return;
    }
    result->grade = answer->grade;
    memcpy(result->flags, answer->flags, cells * sizeof *result->flags);
    for (GwPoint cell = {1, 1}; cell.y < result->island.size - 1; cell.y++) {
        for (cell.x = 1; cell.x < result->island.size - 1; cell.x++) {
            result->asked_cells += gw_navigation_actions(result, cell).length != GW_NOT_ASKED;
            result->wrong_cells += gw_navigation_errs_at(result, cell);
        }
    }
    if (gw_point_exists(result->bruno) && gw_navigation_errs_at(result, result->bruno))
        result->grade = grade_at(result, result->bruno);
}

static GwActions ask_bruno(const GwView *view, gconstpointer data)
{
    const GwNavigationResult *result = data;
    return result->strategy->bruno(result->strategy, result->island.count, view);
}

GwActions gw_navigation_actions(const GwNavigationResult *result, GwPoint cell)
{
    const GwIslandAnswer *answer = island_answer(result);
    if (gw_query_is_mine(&result->base.query))
        return answer != NULL ? answer->actions[cell.y * result->island.size + cell.x]
                              : (GwActions){.length = GW_NOT_ASKED};
    const GwView view = gw_view_at(result->flags, result->island.size, cell);
    return ask_bruno(&view, result);
}

gboolean gw_navigation_explain(const GwNavigationResult *result, GwPoint cell, GwExplanation *explanation)
{
    const GwView view = gw_view_at(result->flags, result->island.size, cell);
    return result->strategy != NULL &&
           result->strategy->explain_view(result->strategy, result->island.count, &view,
                                          result->base.query.focus, explanation);
}

GwPoint gw_navigation_position(const GwNavigationResult *result, int step)
{
    return step > 0 ? g_array_index(result->walk, GwPoint, step) : result->bruno;
}

static void write_and_grade(GwNavigationResult *result)
{
    const GwQuery *query = &result->base.query;
    result->strategy = gw_strategy(query->settings[GW_SETTING_STRATEGY]);
    result->plan = result->strategy->anna(result->strategy, &result->island, result->flags);
    result->grade = gw_grade_flags(result->flags, result->island.size);
    if (gw_point_exists(result->bruno)) {
        const GwActions answer = gw_navigation_actions(result, result->bruno);
        gw_grade_actions(&result->grade, &result->island, result->bruno, &answer);
    }
    if (query->depth >= GW_DEPTH_THOROUGH)
        gw_grade_every_cell(&result->grade, &result->island, result->flags, ask_bruno, result);
}

/* He has no memory, so a cell that he comes back to is the start of a loop. */
static GwWalkEnd follow_bruno(GwNavigationResult *result, int party)
{
    const int size = result->island.size;
    g_autofree guint8 *visited = g_new0(guint8, (gsize)size * size);
    for (GwPoint cell = result->bruno;;) {
        g_array_append_val(result->walk, cell);
        if (visited[cell.y * size + cell.x]++ > 0)
            return GW_WALK_LOOPS;
        const GwActions answer = gw_navigation_actions(result, cell);
        const GwAction action = answer.toward[party];
        if (answer.length != result->island.count || action > GW_STAY)
            return GW_WALK_FALTERS;
        if (action == GW_STAY)
            return gw_point_equal(cell, result->island.candidates[party]) ? GW_WALK_ARRIVES : GW_WALK_STOPS;
        cell = gw_action_apply(action, cell);
        if (!gw_range_holds_point((GwRange){1, size - 2}, cell))
            return GW_WALK_STRANDS;
    }
}

const char *gw_walk_end_name(GwWalkEnd end)
{
    static const char *const names[] = {[GW_WALK_ARRIVES] = N_("arrives"),
                                        [GW_WALK_STOPS] = N_("stops at the wrong cell"),
                                        [GW_WALK_LOOPS] = N_("goes round for ever"),
                                        [GW_WALK_STRANDS] = N_("walks onto the coast"),
                                        [GW_WALK_FALTERS] = N_("has no action")};
    return _(names[end]);
}

static void solve(GwResult *base, const GwCancel *cancel)
{
    GwNavigationResult *result = (GwNavigationResult *)base;
    result->island = gw_island(base->query.test_case);
    result->bruno = gw_case_single(base->query.test_case, GW_ROLE_BRUNO);
    result->walk = g_array_new(FALSE, FALSE, sizeof(GwPoint));
    const gsize cells = (gsize)result->island.size * result->island.size;
    result->flags = g_new(gint32, cells);
    if (gw_query_is_mine(&base->query))
        take_answer(result, cells);
    else
        write_and_grade(result);

    if (!gw_point_exists(result->bruno) || result->island.count == 0)
        return;
    base->status = result->grade.fault == GW_FAULT_NONE ? GW_RESULT_SUCCESS : GW_RESULT_FAILURE;
    base->steps_are_yours = gw_query_is_mine(&base->query);
    if (base->steps_are_yours && base->status == GW_RESULT_SUCCESS && result->asked_cells == 0)
        base->status = GW_RESULT_UNKNOWN;
    if (base->query.depth == GW_DEPTH_EXPLAINED)
        result->walk_end = follow_bruno(result, base->query.focus);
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

static gboolean judge(const GwScenario *scenario, GwDepth depth, GString *out, GError **error)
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

const GwSolver gw_navigation_solver = {.result_size = sizeof(GwNavigationResult),
                                       .is_quick = is_quick,
                                       .solve = solve,
                                       .clear = clear,
                                       .judge = judge};
