#include "ui/board/keys.h"

#include "ui/document/document-edits.h"
#include "ui/draw/scene/board-style.h"

enum { CURSOR_STRIDE = 10, CURSOR_PIXELS = 12, PAN_PIXELS = 80 };

static void put_cursor(GwCanvas *canvas, GwPoint point)
{
    GwCanvasMarks marks = gw_canvas_marks(canvas);
    marks.cursor = point;
    marks.hovered = GW_NO_PIECE;
    gw_canvas_set_marks(canvas, marks);
    gw_canvas_reveal(canvas, point);
}

/* The cursor may stand on the coast, to read its flags. */
static GwPoint keep_on_board(const GwCase *test_case, gint64 x, gint64 y)
{
    const GwRegion all = gw_case_region(test_case);
    return (GwPoint){(gint32)CLAMP(x, all.x.min, all.x.max), (gint32)CLAMP(y, all.y.min, all.y.max)};
}

static int cursor_step(GwCanvas *canvas)
{
    GwDocument *document = gw_canvas_document(canvas);
    const GwProblem *problem = gw_document_problem(document);
    const gint64 visible = MIN(gw_viewport_round_step(gw_canvas_viewport(canvas), CURSOR_PIXELS),
                               gw_board_style(problem)->longest_cursor_step);
    return (int)MAX(visible, gw_document_view_state(document).snap ? problem->board.snap : 1);
}

static void show_cursor(GwCanvas *canvas)
{
    const GwViewport *viewport = gw_canvas_viewport(canvas);
    const GwPoint middle =
        gw_viewport_point_at(viewport, gw_rect_centre(viewport->area), cursor_step(canvas));
    put_cursor(canvas, keep_on_board(gw_document_case(gw_canvas_document(canvas)), middle.x, middle.y));
}

static void step(GwCanvas *canvas, GwPoint on_screen, gboolean far)
{
    GwDocument *document = gw_canvas_document(canvas);
    const GwCase *test_case = gw_document_case(document);

    const GwPoint way = {on_screen.x, -on_screen.y * gw_problem_geometry(test_case->problem)->upward};
    const GwPiece selected = gw_document_view_state(document).selected;
    const GwPoint cursor = gw_canvas_marks(canvas).cursor;

    if (gw_piece_exists(selected)) {
        const int length = far ? gw_board_style(test_case->problem)->long_step : 1;
        const GwPoint from = gw_case_get(test_case, selected);
        const GwPoint to = {from.x + way.x * length, from.y + way.y * length};
        g_autoptr(GError) refusal = NULL;
        if (gw_document_move(document, selected, to, &refusal))
            put_cursor(canvas, to);
        gw_canvas_refuse(canvas, to, refusal);
    } else if (gw_point_exists(cursor)) {
        const gint64 length = (gint64)cursor_step(canvas) * (far ? CURSOR_STRIDE : 1);
        put_cursor(canvas, keep_on_board(test_case, cursor.x + way.x * length, cursor.y + way.y * length));
    } else {
        show_cursor(canvas);
    }
}

/* The selected piece, or else the one under the cursor. */
static GwPiece piece_in_hand(GwCanvas *canvas)
{
    GwDocument *document = gw_canvas_document(canvas);
    const GwCase *test_case = gw_document_case(document);
    const GwPoint cursor = gw_canvas_marks(canvas).cursor;
    GwPiece piece = gw_document_view_state(document).selected;
    for (int role = 0;
         role < test_case->problem->n_roles && !gw_piece_exists(piece) && gw_point_exists(cursor); role++)
        if (gw_case_find(test_case, role, cursor) >= 0)
            piece = (GwPiece){role, gw_case_find(test_case, role, cursor)};
    return piece;
}

static void enter(GwCanvas *canvas)
{
    GwDocument *document = gw_canvas_document(canvas);
    const GwViewState view = gw_document_view_state(document);
    const GwPiece piece = piece_in_hand(canvas);
    const GwPoint cursor = gw_canvas_marks(canvas).cursor;
    if (view.tool == GW_TOOL_ERASE) {
        gw_document_remove(document, piece);
    } else if (gw_piece_exists(piece)) {
        put_cursor(canvas, gw_case_get(gw_document_case(document), piece));
        gw_document_select(document, gw_piece_exists(view.selected) ? GW_NO_PIECE : piece);
        if (!gw_piece_exists(view.selected))
            gw_document_go_to_write(document, cursor);
    } else if (gw_point_exists(cursor)) {
        g_autoptr(GError) refusal = NULL;
        if (gw_document_follow_place(document, cursor))
            return;
        if (view.tool >= GW_TOOL_BRUSH)
            gw_document_dab(document, cursor, view.tool - GW_TOOL_BRUSH, &refusal);
        else
            gw_document_place(document, cursor, &refusal);
        gw_canvas_refuse(canvas, cursor, refusal);
    } else {
        show_cursor(canvas);
    }
}

static void rub_out(GwCanvas *canvas)
{
    GwDocument *document = gw_canvas_document(canvas);
    if (gw_piece_exists(piece_in_hand(canvas)))
        gw_document_remove(document, piece_in_hand(canvas));
    else if (gw_problem_is_painted(gw_document_problem(document)))
        gw_document_dab(document, gw_canvas_marks(canvas).cursor, 0, NULL);
}

/* Round all the pieces in order, and past any gaps. */
static void select_next(GwCanvas *canvas, int direction)
{
    GwDocument *document = gw_canvas_document(canvas);
    const GwCase *test_case = gw_document_case(document);
    const int roles = test_case->problem->n_roles;
    GwPoint low;
    GwPoint high;
    if (!gw_case_bounds(test_case, &low, &high))
        return;
    GwPiece piece = gw_document_view_state(document).selected;
    if (!gw_piece_exists(piece))
        piece = (GwPiece){0, direction > 0 ? -1 : 0};
    do {
        piece.index += direction;
        if (piece.index < 0 || piece.index >= gw_case_count(test_case, piece.role)) {
            piece.role = (piece.role + direction + roles) % roles;
            piece.index = direction > 0 ? 0 : gw_case_count(test_case, piece.role) - 1;
        }
    } while (!gw_point_exists(gw_case_get(test_case, piece)));
    put_cursor(canvas, gw_case_get(test_case, piece));
    gw_document_select(document, piece);
}

static gboolean choose_tool(GwDocument *document, int number)
{
    int tools[GW_MOST_BRUSHES + GW_MAX_ROLES];
    if (number < 0 || number >= gw_problem_tools(gw_document_problem(document), tools))
        return FALSE;
    GwViewState view = gw_document_view_state(document);
    view.tool = tools[number];
    gw_document_set_view_state(document, view);
    return TRUE;
}

static gboolean change_brush(GwDocument *document, guint key)
{
    const GwProblem *problem = gw_document_problem(document);
    const int way = (key == GDK_KEY_bracketright) - (key == GDK_KEY_bracketleft);
    if (!gw_problem_is_painted(problem) || (way == 0 && key != GDK_KEY_f))
        return FALSE;
    GwViewState view = gw_document_view_state(document);
    view.tool = CLAMP(view.tool + way, GW_TOOL_BRUSH, GW_TOOL_BRUSH + problem->board.n_tiles - 1);
    view.fills ^= way == 0;
    gw_document_set_view_state(document, view);
    return TRUE;
}

static gboolean key_pressed(GwCanvas *canvas, guint key, guint code, GdkModifierType modifiers)
{
    GwDocument *document = gw_canvas_document(canvas);
    const GwPoint way = {(key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                         (key == GDK_KEY_Down) - (key == GDK_KEY_Up)};
    const gboolean is_arrow = way.x != 0 || way.y != 0;
    if (is_arrow && (modifiers & GDK_CONTROL_MASK)) {
        gw_canvas_pan(canvas, -way.x * PAN_PIXELS, -way.y * PAN_PIXELS);
        return TRUE;
    }
    if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return FALSE;

    if (is_arrow)
        step(canvas, way, (modifiers & GDK_SHIFT_MASK) != 0);
    else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
        enter(canvas);
    else if (key == GDK_KEY_Delete || key == GDK_KEY_BackSpace)
        rub_out(canvas);
    else if (key == GDK_KEY_n || key == GDK_KEY_p)
        select_next(canvas, key == GDK_KEY_n ? 1 : -1);
    else if (key == GDK_KEY_Escape && gw_piece_exists(gw_document_view_state(document).selected))
        gw_document_select(document, GW_NO_PIECE);
    else
        return change_brush(document, key) || choose_tool(document, (int)key - GDK_KEY_1);
    return TRUE;
}

void gw_canvas_add_keys(GwCanvas *canvas)
{
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(key_pressed), canvas);
    gtk_widget_add_controller(GTK_WIDGET(canvas), keys);
    g_signal_connect(canvas, "notify::has-focus", G_CALLBACK(gtk_widget_queue_draw), NULL);
}
