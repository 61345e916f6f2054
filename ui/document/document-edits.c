#include "ui/document/document-edits.h"

#include "core/base/error.h"
#include "core/model/edits.h"

static int present_case(GwDocument *self)
{
    return gw_document_view_state(self).case_index;
}

/* A refused edit is announced too, so that the control that asked for it goes back to the true value. */
static void finish(GwDocument *self, int case_index, GwChanges also, const GError *refusal)
{
    gw_history_commit(gw_document_history(self));
    gw_document_edited(self, refusal == NULL ? case_index : -1, refusal == NULL ? also : 0);
    if (refusal != NULL)
        gw_document_notify(self, refusal->message, FALSE);
}

int gw_document_role_in_hand(GwDocument *self)
{
    const GwProblem *problem = gw_document_problem(self);
    const int tool = gw_document_view_state(self).tool;
    return tool >= 0 && tool < GW_TOOL_BRUSH ? tool : MIN(MAX(problem->usual_role, 0), problem->n_roles - 1);
}

GwPiece gw_document_place(GwDocument *self, GwPoint point, GError **error)
{
    const GwViewState view = gw_document_view_state(self);
    const int role = gw_document_role_in_hand(self);
    const GwPiece in_focus = {gw_document_problem(self)->focus_role, gw_document_query(self)->focus};
    const GwPiece mover = view.selected.role == role || in_focus.index < 0 ? view.selected : in_focus;
    const GwPiece piece =
        gw_edit_place(gw_document_history(self), view.case_index, role, point, mover, error);
    if (gw_piece_exists(piece))
        finish(self, -1, 0, NULL);
    return piece;
}

gboolean gw_document_drag(GwDocument *self, GwPiece piece, GwPoint point, GError **error)
{
    if (gw_point_equal(gw_case_get(gw_document_case(self), piece), point))
        return TRUE;
    if (!gw_edit_move(gw_document_history(self), present_case(self), piece, point, error))
        return FALSE;
    gw_document_edited(self, -1, 0);
    return TRUE;
}

void gw_document_end_drag(GwDocument *self, gboolean keep)
{
    if (keep) {
        gw_history_commit(gw_document_history(self));
    } else {
        gw_history_roll_back(gw_document_history(self));
        gw_document_edited(self, -1, 0);
    }
}

gboolean gw_document_move(GwDocument *self, GwPiece piece, GwPoint point, GError **error)
{
    const gboolean moved = gw_document_drag(self, piece, point, error);
    gw_document_end_drag(self, TRUE);
    return moved;
}

void gw_document_remove(GwDocument *self, GwPiece piece)
{
    if (!gw_piece_exists(piece))
        return;
    /* The pieces after it in a list move up, and the focus follows its own. */
    const GwProblem *problem = gw_document_problem(self);
    GwViewState view = gw_document_view_state(self);
    view.selected = GW_NO_PIECE;
    if (piece.role == problem->focus_role && problem->roles[piece.role].kind == GW_ROLE_LIST &&
        view.focus > piece.index)
        view.focus--;
    gw_document_set_view_state(self, view);
    gw_edit_remove(gw_document_history(self), view.case_index, piece);
    finish(self, -1, 0, NULL);
}

void gw_document_paint(GwDocument *self, GwPoint from, GwPoint to, int tile)
{
    GwHistory *history = gw_document_history(self);
    const guint64 before = gw_history_state(history);
    const gint64 width = ABS(to.x - from.x);
    const gint64 height = ABS(to.y - from.y);
    for (gint64 x = 0, y = 0; x + y <= width + height;) {
        const GwPoint cell = {(gint32)(from.x + (to.x < from.x ? -x : x)),
                              (gint32)(from.y + (to.y < from.y ? -y : y))};
        gw_edit_paint(history, present_case(self), cell, tile);
        /* On through the side by which the line leaves the cell. */
        if ((2 * x + 1) * height < (2 * y + 1) * width)
            x++;
        else
            y++;
    }
    if (gw_history_state(history) != before)
        gw_document_edited(self, -1, 0);
}

gboolean gw_document_dab(GwDocument *self, GwPoint cell, int tile, GError **error)
{
    const GwCase *test_case = gw_document_case(self);
    if (!gw_region_holds(gw_case_region(test_case), cell))
        return TRUE;
    if (gw_case_footing(test_case, cell) != NULL)
        return gw_fail(error, GW_ERROR_RULE, _("The rules keep this cell as it is"));
    (gw_document_view_state(self).fills ? gw_edit_fill : gw_edit_paint)(
        gw_document_history(self), present_case(self), cell,
        test_case->tiles[gw_case_index(test_case, cell)] == tile ? 0 : tile);
    finish(self, -1, 0, NULL);
    return TRUE;
}

void gw_document_set_number(GwDocument *self, int number, int value)
{
    g_autoptr(GError) error = NULL;
    gw_edit_set_number(gw_document_history(self), present_case(self), number, value, &error);
    finish(self, -1, 0, error);
}

void gw_document_resize(GwDocument *self, int rows, int columns)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *dropped = NULL;
    gw_edit_resize(gw_document_history(self), present_case(self), rows, columns, &dropped, &error);
    finish(self, -1, dropped != NULL ? GW_CHANGED_CASE : 0, error);
    if (dropped != NULL)
        gw_document_notify(self, dropped, TRUE);
}

void gw_document_set_setting(GwDocument *self, int setting, int value)
{
    g_autoptr(GError) error = NULL;
    gw_edit_set_setting(gw_document_history(self), setting, value, &error);
    finish(self, -1, 0, error);
}

static GwCase *new_case_like_present(GwDocument *self)
{
    return gw_case_new_like(gw_document_case(self));
}

static void replace_case(GwDocument *self, GwCase *test_case)
{
    g_autoptr(GError) error = NULL;
    gw_edit_replace_case(gw_document_history(self), present_case(self), test_case, &error);
    finish(self, -1, GW_CHANGED_CASE, error);
}

static void insert_case(GwDocument *self, GwCase *test_case)
{
    g_autoptr(GError) error = NULL;
    gw_edit_insert_case(gw_document_history(self), present_case(self) + 1, test_case, &error);
    finish(self, present_case(self) + 1, GW_CHANGED_CASE, error);
}

/* Where there is terrain to clear, the pieces stay. */
void gw_document_clear_case(GwDocument *self)
{
    g_autoptr(GwCase) test_case = new_case_like_present(self);
    if (gw_problem_is_painted(test_case->problem)) {
        for (GwPiece piece = {0, 0}; piece.role < test_case->problem->n_roles; piece.role++)
            gw_case_put(test_case, piece, gw_case_get(gw_document_case(self), piece));
        gw_case_settle(test_case);
    }
    replace_case(self, test_case);
}

void gw_document_randomize_case(GwDocument *self)
{
    g_autoptr(GwCase) test_case = new_case_like_present(self);
    g_autoptr(GRand) random = g_rand_new_with_seed(g_random_int());
    test_case->problem->scatter(test_case, random);
    replace_case(self, test_case);
}

void gw_document_add_case(GwDocument *self)
{
    g_autoptr(GwCase) test_case = new_case_like_present(self);
    insert_case(self, test_case);
}

void gw_document_duplicate_case(GwDocument *self)
{
    insert_case(self, gw_document_case(self));
}

void gw_document_remove_case(GwDocument *self)
{
    g_autoptr(GError) error = NULL;
    gw_edit_remove_case(gw_document_history(self), present_case(self), &error);
    finish(self, -1, GW_CHANGED_CASE, error);
}

void gw_document_adopt_cases(GwDocument *self, const GwScenario *other)
{
    const int changed = gw_edit_adopt_cases(gw_document_history(self), other);
    if (changed >= 0)
        finish(self, changed, GW_CHANGED_CASE, NULL);
}

static void travel(GwDocument *self, int (*step)(GwHistory *history))
{
    const int cases = gw_scenario_count(gw_document_scenario(self));
    const int touched = step(gw_document_history(self));
    gw_document_edited(self, touched,
                       cases != gw_scenario_count(gw_document_scenario(self)) ? GW_CHANGED_CASE : 0);
}

void gw_document_undo(GwDocument *self)
{
    travel(self, gw_history_undo);
}

void gw_document_redo(GwDocument *self)
{
    travel(self, gw_history_redo);
}

gboolean gw_document_follow_place(GwDocument *self, GwPoint place)
{
    const GwProbe *probe = gw_document_failed_probe(self, place);
    if (probe == NULL)
        return gw_problem_geometry(gw_document_problem(self))->place_width > 0 &&
               gw_document_go_to_write(self, place);
    const GwPiece piece = gw_document_query(self)->sweep->piece;
    if (!gw_piece_exists(piece)) {
        gw_edit_paint(gw_document_history(self), present_case(self), probe->place,
                      gw_flipped_tile(gw_document_case(self), probe->place));
        finish(self, -1, 0, NULL);
    } else if (gw_document_move(self, piece, probe->place, NULL)) {
        gw_document_select(self, piece);
    }
    return TRUE;
}

gboolean gw_document_go_to_write(GwDocument *self, GwPoint place)
{
    const GwInside *inside = gw_document_inside(self);
    if (inside == NULL || gw_reading_choices(inside->reading, GW_STORE_TABLE)[0] == NULL)
        return FALSE;
    const int step = gw_inside_find_write(inside, place, gw_document_view_state(self).step);
    g_autofree char *sentence = g_strdup_printf(_("No step writes to %s."),
                                                gw_problem_point_name(gw_document_problem(self), place).text);
    if (step >= 0)
        gw_document_show_step(self, step);
    else
        gw_document_notify(self, sentence, FALSE);
    return TRUE;
}
