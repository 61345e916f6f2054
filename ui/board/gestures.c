#include "ui/board/gestures.h"

#include <math.h>

#include "ui/document/document-edits.h"
#include "ui/draw/figure.h"

enum { DRAG_THRESHOLD = 4, CELL_FOR_AIMING = 16, PIXELS_A_NOTCH = 25 };

static const double zoom_a_notch = 1.2;

typedef enum { IDLE, PRESSED, PANNING, DRAGGING, PAINTING } Phase;

#define GW_TYPE_GESTURES (gw_gestures_get_type())
G_DECLARE_FINAL_TYPE(GwGestures, gw_gestures, GW, GESTURES, GObject)

/* It goes when the canvas is destroyed. */
struct _GwGestures {
    GObject parent;
    GwCanvas *canvas;
    GwDocument *document;
    Phase phase;
    GwPiece piece; /* under the press */
    GwPixel press, last;
    GwPixel grip; /* from the pointer to the piece's true place */
    int tile;     /* that a drag from the press paints; negative for none */
    gboolean rubs_out, is_editing;
    double pinch;
};

G_DEFINE_FINAL_TYPE(GwGestures, gw_gestures, G_TYPE_OBJECT)

static GwPoint point_at(const GwGestures *self, GwPixel pixel)
{
    const int step =
        gw_document_view_state(self->document).snap ? gw_document_problem(self->document)->board.snap : 1;
    return gw_viewport_point_at(gw_canvas_viewport(self->canvas), pixel, step);
}

static GwPoint exact_point_at(const GwGestures *self, GwPixel pixel)
{
    return gw_viewport_point_at(gw_canvas_viewport(self->canvas), pixel, 1);
}

static gboolean is_on_board(const GwGestures *self, GwPixel pixel)
{
    return gw_rect_holds(gw_canvas_viewport(self->canvas)->area, pixel);
}

static GwPiece piece_at(const GwGestures *self, GwPixel pixel)
{
    return is_on_board(self, pixel)
               ? gw_piece_at(gw_document_case(self->document), gw_canvas_viewport(self->canvas), pixel)
               : GW_NO_PIECE;
}

static void point(GwGestures *self, GwPixel pixel)
{
    GwCanvasMarks marks = gw_canvas_marks(self->canvas);
    self->last = pixel;
    marks.dragging = self->phase > PRESSED;
    marks.pointer = is_on_board(self, pixel) ? point_at(self, pixel) : GW_NOWHERE;
    marks.pixel = !marks.dragging && gw_figure_has_wide_aside(gw_document_query(self->document))
                      ? (GwPoint){(gint32)pixel.x, (gint32)pixel.y}
                      : GW_NOWHERE;
    marks.hovered = marks.dragging ? GW_NO_PIECE : piece_at(self, pixel);
    gw_canvas_set_marks(self->canvas, marks);
    const char *shape = self->phase == PAINTING          ? "crosshair"
                        : marks.dragging                 ? "grabbing"
                        : gw_piece_exists(marks.hovered) ? "grab"
                        : is_on_board(self, pixel) &&
                                gw_document_failed_probe(self->document, exact_point_at(self, pixel)) != NULL
                            ? "pointer"
                            : NULL;
    GdkCursor *cursor = gtk_widget_get_cursor(GTK_WIDGET(self->canvas));
    if (g_strcmp0(shape, cursor != NULL ? gdk_cursor_get_name(cursor) : NULL) != 0)
        gtk_widget_set_cursor_from_name(GTK_WIDGET(self->canvas), shape);
}

static void hover(GwGestures *self, double x, double y)
{
    if (self->phase == IDLE)
        point(self, gw_canvas_from_widget(self->canvas, x, y));
}

static void leave(GwGestures *self)
{
    hover(self, -1, -1);
}

/* On a large cell the piece goes to the cell under the pointer. Elsewhere it must not jump when picked up. */
static GwPixel grip_on(const GwGestures *self, GwPiece piece)
{
    const GwViewport *viewport = gw_canvas_viewport(self->canvas);
    if (gw_problem_geometry(gw_document_problem(self->document))->place_width * viewport->camera.scale >=
        CELL_FOR_AIMING)
        return (GwPixel){0, 0};
    const GwPixel at = gw_viewport_project(viewport, gw_case_get(gw_document_case(self->document), piece));
    return (GwPixel){at.x - self->press.x, at.y - self->press.y};
}

/* Past the edge of the view, the brush runs along that edge. */
static void paint_to(GwGestures *self, GwPixel pixel)
{
    const GwRect area = gw_rect_grown(gw_canvas_viewport(self->canvas)->area, -1);
    const GwRect from = gw_rect_clip(gw_rect_about(self->last, 0), area);
    const GwRect to = gw_rect_clip(gw_rect_about(pixel, 0), area);
    self->phase = PAINTING;
    point(self, pixel);
    self->is_editing = TRUE;
    gw_document_paint(self->document, exact_point_at(self, (GwPixel){from.x, from.y}),
                      exact_point_at(self, (GwPixel){to.x, to.y}), self->tile);
    self->is_editing = FALSE;
}

/* With Ctrl, or from beside the board, a drag pans whatever the tool. */
static int tile_for(const GwGestures *self, GtkGestureSingle *gesture)
{
    const GwCase *test_case = gw_document_case(self->document);
    if (!gw_problem_is_painted(test_case->problem) || gw_piece_exists(self->piece) ||
        !is_on_board(self, self->press) ||
        !gw_region_holds(gw_case_region(test_case), exact_point_at(self, self->press)) ||
        (gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(gesture)) & GDK_CONTROL_MASK))
        return -1;
    return gtk_gesture_single_get_current_button(gesture) == GDK_BUTTON_SECONDARY
               ? 0
               : gw_document_view_state(self->document).tool - GW_TOOL_BRUSH;
}

static void press(GwGestures *self, double x, double y, GtkGestureSingle *gesture)
{
    const guint button = gtk_gesture_single_get_current_button(gesture);
    GwCanvasMarks marks = gw_canvas_marks(self->canvas);
    marks.cursor = GW_NOWHERE;
    gw_canvas_set_marks(self->canvas, marks);
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));

    self->press = self->last = gw_canvas_from_widget(self->canvas, x, y);
    self->piece = piece_at(self, self->press);
    self->tile = tile_for(self, gesture);
    self->rubs_out = button == GDK_BUTTON_SECONDARY && self->tile == 0;
    if (button == GDK_BUTTON_SECONDARY && !self->rubs_out && !gw_canvas_is_presenting(self->canvas))
        gw_document_remove(self->document, self->piece);
    else if (button == GDK_BUTTON_MIDDLE)
        self->phase = PANNING;
    else if (button == GDK_BUTTON_PRIMARY || self->rubs_out)
        self->phase = PRESSED;
}

static void drag(GwGestures *self, double dx, double dy)
{
    const GwPixel offset = gw_canvas_from_widget(self->canvas, dx, dy);
    const GwPixel pixel = {self->press.x + offset.x, self->press.y + offset.y};
    if (self->phase == IDLE || (self->phase == PRESSED && hypot(dx, dy) < DRAG_THRESHOLD))
        return;
    if (self->phase != PANNING && self->tile >= 0 && !gw_document_view_state(self->document).fills) {
        /* Within one cell, it is still a click. */
        if (self->phase == PAINTING ||
            !gw_point_equal(exact_point_at(self, pixel), exact_point_at(self, self->press)))
            paint_to(self, pixel);
        return;
    }
    if (self->phase == PAINTING)
        return;
    if (self->phase == PRESSED && gw_piece_exists(self->piece)) {
        gw_document_select(self->document, self->piece);
        self->grip = grip_on(self, self->piece);
        self->phase = DRAGGING;
    }

    if (self->phase != DRAGGING) {
        self->phase = PANNING;
        gw_canvas_pan(self->canvas, pixel.x - self->last.x, pixel.y - self->last.y);
        point(self, pixel);
        return;
    }
    point(self, pixel);
    const GwPoint to = point_at(self, (GwPixel){pixel.x + self->grip.x, pixel.y + self->grip.y});
    g_autoptr(GError) refusal = NULL;
    self->is_editing = TRUE;
    gw_document_drag(self->document, self->piece, to, &refusal);
    self->is_editing = FALSE;
    gw_canvas_refuse(self->canvas, to, refusal);
}

static void click(GwGestures *self)
{
    GwViewState view = gw_document_view_state(self->document);
    /* On stage, a stray click neither adds nor removes. */
    const gboolean may_edit = !gw_canvas_is_presenting(self->canvas);
    if (view.tool == GW_TOOL_ERASE && may_edit) {
        gw_document_remove(self->document, self->piece);
    } else if (gw_piece_exists(self->piece)) {
        const GwPoint place = gw_case_get(gw_document_case(self->document), self->piece);
        if (!gw_document_go_to_write(self->document, place))
            gw_document_select(self->document, self->piece);
    } else if (is_on_board(self, self->press) &&
               (self->rubs_out ||
                !gw_document_follow_place(self->document, exact_point_at(self, self->press))) &&
               may_edit) {
        g_autoptr(GError) refusal = NULL;
        const GwPoint at = point_at(self, self->press);
        GwPiece placed = GW_NO_PIECE;
        if (self->tile >= 0)
            gw_document_dab(self->document, at, self->tile, &refusal);
        else if (view.tool < GW_TOOL_BRUSH)
            placed = gw_document_place(self->document, at, &refusal);
        gw_canvas_refuse(self->canvas, at, refusal);
        if (refusal == NULL)
            gw_document_select(self->document, placed);
    }
}

static void end(GwGestures *self, gboolean keep)
{
    const Phase phase = self->phase;
    self->phase = IDLE;
    /* A piece let go where it cannot stand goes back, not to the last good place that it crossed. */
    if (phase == DRAGGING)
        gw_document_end_drag(self->document, keep && gw_canvas_refusal(self->canvas) == NULL);
    else if (phase == PAINTING)
        gw_document_end_drag(self->document, keep);
    else if (phase == PRESSED && keep)
        click(self);
    point(self, self->last);
}

static void release(GwGestures *self, double dx, double dy)
{
    /* The last motion may have been merged into the release. */
    drag(self, dx, dy);
    end(self, TRUE);
}

static void cancel(GwGestures *self)
{
    end(self, FALSE);
}

static gboolean escape(GwGestures *self, guint key)
{
    if (key != GDK_KEY_Escape || self->phase == IDLE)
        return FALSE;
    gw_canvas_refuse(self->canvas, GW_NOWHERE, NULL);
    end(self, FALSE);
    return TRUE;
}

/* After an undo or a key in the middle of a gesture, the piece in hand may be gone. */
static void document_changed(gpointer listener, GwChanges changes)
{
    GwGestures *self = listener;
    if ((changes & (GW_CHANGED_SCENARIO | GW_CHANGED_CASE)) && !self->is_editing && self->phase != IDLE &&
        self->phase != PANNING) {
        self->phase = IDLE;
        gw_document_end_drag(self->document, TRUE);
        point(self, self->last);
    }
}

static gboolean scroll(GwGestures *self, double dx, double dy, GtkEventControllerScroll *controller)
{
    const gboolean by_notches = gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_WHEEL;
    gw_canvas_zoom_about(self->canvas, self->last,
                         pow(zoom_a_notch, by_notches ? -dy : -dy / PIXELS_A_NOTCH));
    return TRUE;
}

static void start_pinch(GwGestures *self)
{
    self->pinch = 1;
    cancel(self);
}

static void pinch(GwGestures *self, double scale, GtkGesture *gesture)
{
    double x = 0;
    double y = 0;
    gtk_gesture_get_bounding_box_center(gesture, &x, &y);
    gw_canvas_zoom_about(self->canvas, gw_canvas_from_widget(self->canvas, x, y), scale / self->pinch);
    self->pinch = scale;
}

static gpointer attach(const GwGestures *self, gpointer controller)
{
    gtk_widget_add_controller(GTK_WIDGET(self->canvas), controller);
    return controller;
}

static void handle(gpointer controller, const char *signal, GCallback handler, GwGestures *self)
{
    g_signal_connect_object(controller, signal, handler, self, G_CONNECT_SWAPPED);
}

void gw_canvas_add_gestures(GwCanvas *canvas)
{
    GwGestures *self = g_object_new(GW_TYPE_GESTURES, NULL);
    self->canvas = canvas;
    self->document = gw_canvas_document(canvas);
    g_signal_connect_object(canvas, "destroy", G_CALLBACK(g_object_unref), self, G_CONNECT_SWAPPED);
    gw_document_watch(self->document, document_changed, self);

    GtkGestureSingle *any_button = attach(self, gtk_gesture_drag_new());
    gtk_gesture_single_set_button(any_button, 0);
    handle(any_button, "drag-begin", G_CALLBACK(press), self);
    handle(any_button, "drag-update", G_CALLBACK(drag), self);
    handle(any_button, "drag-end", G_CALLBACK(release), self);
    handle(any_button, "cancel", G_CALLBACK(cancel), self);

    GtkEventController *motion = attach(self, gtk_event_controller_motion_new());
    handle(motion, "enter", G_CALLBACK(hover), self);
    handle(motion, "motion", G_CALLBACK(hover), self);
    handle(motion, "leave", G_CALLBACK(leave), self);

    GtkGesture *two_fingers = attach(self, gtk_gesture_zoom_new());
    handle(two_fingers, "begin", G_CALLBACK(start_pinch), self);
    handle(two_fingers, "scale-changed", G_CALLBACK(pinch), self);
    handle(attach(self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL)), "scroll",
           G_CALLBACK(scroll), self);

    GtkEventController *keys = attach(self, gtk_event_controller_key_new());
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    handle(keys, "key-pressed", G_CALLBACK(escape), self);
}

static void gw_gestures_class_init(GwGesturesClass *class)
{
}

static void gw_gestures_init(GwGestures *self)
{
}
