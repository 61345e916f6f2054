#include "core/model/edits.h"

#include "core/base/error.h"

/* Past this many removals from one case, swapping in a new case is cheaper than closing ranks each time. */
enum { MOST_SINGLE_REMOVALS = 64, MOST_NAMED_PIECES = 4 };

static GwCase *case_at(const GwHistory *history, int case_index)
{
    return gw_scenario_case(gw_history_scenario(history), case_index);
}

static gboolean check_usage(const GwUsage *usage, const GwProblem *problem, GError **error)
{
    g_autofree char *excess = gw_usage_excess(usage, problem);
    return excess == NULL || gw_fail(error, GW_ERROR_RULE, _("No room: %s"), excess);
}

static gboolean check_place(const GwCase *test_case, GwPiece piece, GwPoint point, GError **error)
{
    const char *refusal = gw_case_refusal(test_case, piece, point);
    return refusal == NULL || gw_fail(error, GW_ERROR_RULE, "%s", refusal);
}

gboolean gw_edit_move(GwHistory *history, int case_index, GwPiece piece, GwPoint point, GError **error)
{
    const GwCase *test_case = case_at(history, case_index);
    if (gw_point_exists(point) && gw_point_equal(gw_case_get(test_case, piece), point))
        return TRUE;
    if (!check_place(test_case, piece, point, error))
        return FALSE;
    gw_history_apply(history, (GwEdit){GW_EDIT_PUT_PIECE, case_index, piece, point});
    return TRUE;
}

static GwPiece add_to_list(GwHistory *history, int case_index, int role, GwPoint point, GError **error)
{
    const GwCase *test_case = case_at(history, case_index);
    const GwPiece piece = {role, gw_case_count(test_case, role)};
    GwUsage usage = gw_scenario_usage(gw_history_scenario(history));
    usage.pieces[role]++;
    if (!check_place(test_case, piece, point, error) || !check_usage(&usage, test_case->problem, error))
        return GW_NO_PIECE;
    gw_history_apply(history, (GwEdit){GW_EDIT_INSERT_PIECE, case_index, piece, point});
    return piece;
}

GwPiece gw_edit_place(GwHistory *history, int case_index, int role, GwPoint point, GwPiece selected,
                      GError **error)
{
    const GwCase *test_case = case_at(history, case_index);
    const GwRole *rules = &test_case->problem->roles[role];
    if (rules->kind == GW_ROLE_LIST)
        return add_to_list(history, case_index, role, point, error);

    const int gap = gw_case_find(test_case, role, GW_NOWHERE);
    GwPiece piece = {role, gap >= 0 ? gap : gw_case_count(test_case, role)};
    if (piece.index == rules->limit)
        piece.index = selected.role == role ? selected.index : rules->limit - 1;
    return gw_edit_move(history, case_index, piece, point, error) ? piece : GW_NO_PIECE;
}

void gw_edit_remove(GwHistory *history, int case_index, GwPiece piece)
{
    const GwCase *test_case = case_at(history, case_index);
    if (!gw_point_exists(gw_case_get(test_case, piece)))
        return;
    const gboolean listed = test_case->problem->roles[piece.role].kind == GW_ROLE_LIST;
    gw_history_apply(
        history, (GwEdit){listed ? GW_EDIT_REMOVE_PIECE : GW_EDIT_PUT_PIECE, case_index, piece, GW_NOWHERE});
}

static gboolean would_change(const GwCase *test_case, GwPoint cell, int tile)
{
    return gw_region_holds(gw_case_region(test_case), cell) && gw_case_footing(test_case, cell) == NULL &&
           test_case->tiles[gw_case_index(test_case, cell)] != tile;
}

void gw_edit_paint(GwHistory *history, int case_index, GwPoint cell, int tile)
{
    if (would_change(case_at(history, case_index), cell, tile))
        gw_history_apply(history, (GwEdit){GW_EDIT_SET_TILE, case_index, .point = cell, .value = tile});
}

void gw_edit_fill(GwHistory *history, int case_index, GwPoint cell, int tile)
{
    static const GwPoint sides[] = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}};
    if (!would_change(case_at(history, case_index), cell, tile))
        return;
    g_autoptr(GwCase) filled = gw_case_copy(case_at(history, case_index));
    const GwRegion all = gw_case_region(filled);
    const guint8 old = filled->tiles[gw_case_index(filled, cell)];
    g_autofree GwPoint *queue = g_new(GwPoint, (gsize)gw_case_cells(filled));
    queue[0] = cell;
    filled->tiles[gw_case_index(filled, cell)] = (guint8)tile;
    for (int taken = 0, added = 1; taken < added; taken++) {
        for (gsize i = 0; i < G_N_ELEMENTS(sides); i++) {
            const GwPoint next = {queue[taken].x + sides[i].x, queue[taken].y + sides[i].y};
            if (gw_region_holds(all, next) && filled->tiles[gw_case_index(filled, next)] == old) {
                filled->tiles[gw_case_index(filled, next)] = (guint8)tile;
                queue[added++] = next;
            }
        }
    }
    gw_case_settle(filled);
    gw_edit_replace_case(history, case_index, filled, NULL);
}

/* A copy of the case at a new size. The pieces that do not fit it are left out and added to `misfits`. */
static GwCase *crop(const GwCase *test_case, int rows, int columns, GArray *misfits)
{
    const GwProblem *problem = test_case->problem;
    GwCase *cropped = gw_case_new_oblong(problem, rows, columns);
    const GwRegion open = gw_case_open_region(cropped);
    memcpy(cropped->numbers, test_case->numbers, sizeof cropped->numbers);
    for (gsize row = 0; cropped->tiles != NULL && (int)row < MIN(rows, test_case->size); row++)
        memcpy(cropped->tiles + row * columns, test_case->tiles + row * test_case->columns,
               MIN(columns, test_case->columns));
    for (GwPiece piece = {0, 0}; piece.role < problem->n_roles; piece.role++) {
        for (piece.index = 0; piece.index < gw_case_count(test_case, piece.role); piece.index++) {
            const GwPoint point = gw_case_get(test_case, piece);
            if (!gw_point_exists(point))
                continue;
            if (!gw_region_holds(open, point))
                g_array_append_val(misfits, piece);
            else if (problem->roles[piece.role].kind == GW_ROLE_LIST)
                gw_case_append(cropped, piece.role, point);
            else
                gw_case_put(cropped, piece, point);
        }
    }
    gw_case_settle(cropped);
    return cropped;
}

static char *describe_misfits(const GwCase *cropped, const GArray *misfits)
{
    const GwProblem *problem = cropped->problem;
    const int count = (int)misfits->len;
    if (count == 0)
        return NULL;
    g_autoptr(GString) names = g_string_new(NULL);
    for (int i = 0; i < MIN(count, MOST_NAMED_PIECES); i++)
        g_string_append_printf(names, "%s%s", i > 0 ? ", " : "",
                               gw_problem_piece_name(problem, g_array_index(misfits, GwPiece, i)).text);
    if (count > MOST_NAMED_PIECES)
        gw_append_sentence(names, _("and %s more"), gw_number(count - MOST_NAMED_PIECES).text);
    return g_strdup_printf(
        gw_plural("%s no longer fits %s and was removed.", "%s no longer fit %s and were removed.", count),
        names->str, gw_case_size_name(cropped).text);
}

static gboolean check_range(const char *name, GwRange range, int value, GError **error)
{
    return gw_range_holds(range, value) ||
           gw_fail(error, GW_ERROR_RULE, _("%s must be in %s"), name, gw_range_name(range).text);
}

gboolean gw_edit_resize(GwHistory *history, int case_index, int rows, int columns, char **dropped,
                        GError **error)
{
    const GwCase *test_case = case_at(history, case_index);
    const GwBoard *board = &test_case->problem->board;
    g_return_val_if_fail(board->has_two_sizes || rows == columns, FALSE);
    *dropped = NULL;
    if (rows == test_case->size && columns == test_case->columns)
        return TRUE;
    GwUsage usage = gw_scenario_usage(gw_history_scenario(history));
    usage.cells += (gint64)rows * columns - gw_case_cells(test_case);
    if (!check_range(gw_board_rows_name(board), board->size, rows, error) ||
        !check_range(board->columns_name, board->size, columns, error) ||
        !check_usage(&usage, test_case->problem, error))
        return FALSE;

    g_autoptr(GArray) misfits = g_array_new(FALSE, FALSE, sizeof(GwPiece));
    g_autoptr(GwCase) cropped = crop(test_case, rows, columns, misfits);
    *dropped = describe_misfits(cropped, misfits);
    if (misfits->len > MOST_SINGLE_REMOVALS || cropped->tiles != NULL)
        return gw_edit_replace_case(history, case_index, cropped, error);
    for (int i = (int)misfits->len - 1; i >= 0; i--)
        gw_edit_remove(history, case_index, g_array_index(misfits, GwPiece, i));
    gw_history_apply(history, (GwEdit){GW_EDIT_SET_SIZE, case_index, .value = rows});
    return TRUE;
}

gboolean gw_edit_set_number(GwHistory *history, int case_index, int number, int value, GError **error)
{
    g_autoptr(GwCase) changed = gw_case_copy(case_at(history, case_index));
    const GwNumber *rules = &changed->problem->numbers[number];
    changed->numbers[number] = value;
    return check_range(rules->keyword, rules->range, value, error) &&
           gw_edit_replace_case(history, case_index, changed, error);
}

gboolean gw_edit_set_setting(GwHistory *history, int setting, int value, GError **error)
{
    const GwScenario *scenario = gw_history_scenario(history);
    const GwSetting *rules = &scenario->problem->settings[setting];
    if (!gw_setting_allows(rules, value))
        return gw_fail(error, GW_ERROR_RULE, _("%s must be in %s"), _(rules->name),
                       gw_setting_allowed_values(rules).text);
    if (scenario->settings[setting] != value)
        gw_history_apply(history, (GwEdit){GW_EDIT_SET_SETTING, .setting = setting, .value = value});
    return TRUE;
}

gboolean gw_edit_insert_case(GwHistory *history, int case_index, GwCase *test_case, GError **error)
{
    GwUsage usage = gw_scenario_usage(gw_history_scenario(history));
    gw_usage_count(&usage, test_case, 1);
    if (!check_usage(&usage, test_case->problem, error))
        return FALSE;
    gw_history_apply(history, (GwEdit){GW_EDIT_INSERT_CASE, case_index, .test_case = gw_case_ref(test_case)});
    return TRUE;
}

gboolean gw_edit_replace_case(GwHistory *history, int case_index, GwCase *test_case, GError **error)
{
    if (gw_case_equal(case_at(history, case_index), test_case))
        return TRUE;
    GwUsage usage = gw_scenario_usage(gw_history_scenario(history));
    gw_usage_count(&usage, case_at(history, case_index), -1);
    gw_usage_count(&usage, test_case, 1);
    if (!check_usage(&usage, test_case->problem, error))
        return FALSE;
    gw_history_apply(history,
                     (GwEdit){GW_EDIT_REPLACE_CASE, case_index, .test_case = gw_case_ref(test_case)});
    return TRUE;
}

gboolean gw_edit_remove_case(GwHistory *history, int case_index, GError **error)
{
    if (gw_scenario_count(gw_history_scenario(history)) == 1)
        return gw_fail(error, GW_ERROR_RULE, _("A scenario keeps at least one case"));
    gw_history_apply(history, (GwEdit){GW_EDIT_REMOVE_CASE, case_index});
    return TRUE;
}

int gw_edit_adopt_cases(GwHistory *history, const GwScenario *other)
{
    const GwScenario *scenario = gw_history_scenario(history);
    const int wanted = gw_scenario_count(other);
    int first_changed = gw_scenario_count(scenario) > wanted ? wanted - 1 : -1;
    while (gw_scenario_count(scenario) > wanted)
        gw_history_apply(history, (GwEdit){GW_EDIT_REMOVE_CASE, gw_scenario_count(scenario) - 1});
    for (int i = 0; i < wanted; i++) {
        GwCase *test_case = gw_scenario_case(other, i);
        const gboolean is_new = i == gw_scenario_count(scenario);
        if (!is_new && gw_case_equal(gw_scenario_case(scenario, i), test_case))
            continue;
        gw_history_apply(history, (GwEdit){is_new ? GW_EDIT_INSERT_CASE : GW_EDIT_REPLACE_CASE, i,
                                           .test_case = gw_case_ref(test_case)});
        if (first_changed < 0 || i < first_changed)
            first_changed = i;
    }
    return first_changed;
}
