#include "ui/board/canvas.h"

#include <math.h>

#include "ui/board/sketches.h"
#include "ui/draw/figure.h"
#include "ui/draw/scene/board-style.h"
#include "ui/program/sweeper.h"
#include "ui/widgets/widgets.h"

enum { GLIDE_MICROSECONDS = 280000, REFUSAL_MILLISECONDS = 2500, REVEAL_MARGIN = 30 };

static const double presentation_magnification = 1.6;

struct _GwCanvas {
    GtkWidget parent;
    GwDocument *document;

    GwFigureParts parts;
    GwFigureLayout room, layout; /* all that there is, and what the board takes of it */
    GwViewport viewport;
    gboolean presenting;
    double magnification;
    GwRect fit_region;
    gboolean is_fitted; /* so the camera follows the size of the widget */

    GwCanvasMarks marks;
    GwPoint refused;
    char *refusal;
    guint refusal_timer;

    int step, previous_step;
    gint64 glide_start;
    double glide;
    guint glide_tick;
};

G_DEFINE_FINAL_TYPE(GwCanvas, gw_canvas, GTK_TYPE_WIDGET)

static guint moved_signal;

static void moved(GwCanvas *self)
{
    gtk_widget_queue_draw(GTK_WIDGET(self));
    g_signal_emit(self, moved_signal, 0);
}

static GwCamera fitted_camera(GwCanvas *self)
{
    GwViewport viewport = self->viewport;
    viewport.area = self->room.board;
    gw_viewport_fit(&viewport, self->fit_region, GW_FIT_PADDING);
    return viewport.camera;
}

static void frame_view(GwCanvas *self)
{
    self->layout = gw_figure_hug(self->room, gw_document_query(self->document), self->viewport.camera);
    self->viewport.area = self->layout.board;
    gw_sweeper_note_view(self->document, gw_rect_region(gw_viewport_visible(&self->viewport)));
}

static void lay_out(GwCanvas *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    if (gtk_widget_get_width(widget) == 0)
        return;
    int dpi = 0; /* times 1024; "large text" raises it */
    g_object_get(gtk_widget_get_settings(widget), "gtk-xft-dpi", &dpi, NULL);
    self->magnification = fmax(dpi / (96.0 * 1024), 1) * (self->presenting ? presentation_magnification : 1);
    self->room = gw_figure_layout(gw_document_query(self->document), &self->parts,
                                  gtk_widget_get_width(widget) / self->magnification,
                                  gtk_widget_get_height(widget) / self->magnification);
    if (self->is_fitted)
        self->viewport.camera = fitted_camera(self);
    frame_view(self);
}

void gw_canvas_fit(GwCanvas *self)
{
    self->fit_region =
        gw_painter_for(gw_document_problem(self->document))->extent(gw_document_query(self->document));
    self->is_fitted = TRUE;
    lay_out(self);
    moved(self);
}

static GwRect whole_board(GwCanvas *self)
{
    const GwRegion all = gw_case_region(gw_document_case(self->document));
    return (GwRect){all.x.min - 0.5, all.y.min - 0.5, (double)all.x.max - all.x.min + 1,
                    (double)all.y.max - all.y.min + 1};
}

/* Some of the board always stays in view, so that it cannot be lost. */
static void camera_moved(GwCanvas *self)
{
    const GwRect world = whole_board(self);
    GwCamera *camera = &self->viewport.camera;
    camera->x = CLAMP(camera->x, world.x, world.x + world.width);
    camera->y = CLAMP(camera->y, world.y, world.y + world.height);
    self->is_fitted = FALSE;
    frame_view(self);
    moved(self);
}

void gw_canvas_pan(GwCanvas *self, double dx, double dy)
{
    gw_viewport_pan(&self->viewport, dx, dy);
    camera_moved(self);
}

void gw_canvas_zoom_about(GwCanvas *self, GwPixel about, double factor)
{
    const GwRect world = whole_board(self);
    const double least = fmin(self->room.board.width, self->room.board.height) / world.width / 4;
    const double most =
        fmax(gw_board_style(gw_document_problem(self->document))->closest_scale, fitted_camera(self).scale);
    gw_viewport_zoom(&self->viewport, about, CLAMP(self->viewport.camera.scale * factor, least, most));
    camera_moved(self);
}

void gw_canvas_zoom(GwCanvas *self, double factor)
{
    const GwPoint point = gw_point_exists(self->marks.cursor) ? self->marks.cursor : self->marks.pointer;
    const GwPixel at = gw_viewport_project(&self->viewport, point);
    gw_canvas_zoom_about(self,
                         gw_point_exists(point) && gw_rect_holds(self->viewport.area, at)
                             ? at
                             : gw_rect_centre(self->viewport.area),
                         factor);
}

double gw_canvas_zoom_level(GwCanvas *self)
{
    return self->is_fitted ? 1 : self->viewport.camera.scale / fitted_camera(self).scale;
}

void gw_canvas_reveal(GwCanvas *self, GwPoint point)
{
    const GwPixel at = gw_viewport_project(&self->viewport, point);
    if (!gw_point_exists(point) || self->viewport.area.width == 0 ||
        gw_rect_holds(gw_rect_grown(self->viewport.area, -GW_FIT_PADDING / 2.0), at))
        return;
    const GwRect inside =
        gw_rect_clip(gw_rect_about(at, 0), gw_rect_grown(self->viewport.area, -REVEAL_MARGIN));
    gw_canvas_pan(self, inside.x - at.x, inside.y - at.y);
}

const GwViewport *gw_canvas_viewport(GwCanvas *self)
{
    return &self->viewport;
}

GwPixel gw_canvas_from_widget(GwCanvas *self, double x, double y)
{
    return (GwPixel){x / self->magnification, y / self->magnification};
}

void gw_canvas_set_presenting(GwCanvas *self, gboolean presenting)
{
    self->presenting = presenting;
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

void gw_canvas_set_beside_editor(GwCanvas *self, gboolean is_beside_editor)
{
    self->parts.is_beside_editor = is_beside_editor;
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

gboolean gw_canvas_is_presenting(GwCanvas *self)
{
    return self->presenting;
}

GwDocument *gw_canvas_document(GwCanvas *self)
{
    return self->document;
}

GwCanvasMarks gw_canvas_marks(GwCanvas *self)
{
    return self->marks;
}

void gw_canvas_set_marks(GwCanvas *self, GwCanvasMarks marks)
{
    if (memcmp(&marks, &self->marks, sizeof marks) == 0)
        return;
    self->marks = marks;
    moved(self);
}

static void forget_refusal(gpointer data)
{
    GwCanvas *self = data;
    self->refusal_timer = 0;
    gw_canvas_refuse(self, GW_NOWHERE, NULL);
}

void gw_canvas_refuse(GwCanvas *self, GwPoint point, const GError *reason)
{
    if (reason == NULL && self->refusal == NULL)
        return;
    g_clear_handle_id(&self->refusal_timer, g_source_remove);
    g_free(self->refusal);
    self->refusal = reason != NULL ? g_strdup(reason->message) : NULL;
    self->refused = reason != NULL ? point : GW_NOWHERE;
    if (reason != NULL)
        self->refusal_timer = g_timeout_add_once(REFUSAL_MILLISECONDS, forget_refusal, self);
    moved(self);
}

const char *gw_canvas_refusal(GwCanvas *self)
{
    return self->refusal;
}

static gboolean glide_on(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    GwCanvas *self = GW_CANVAS(widget);
    const double part =
        CLAMP((double)(gdk_frame_clock_get_frame_time(clock) - self->glide_start) / GLIDE_MICROSECONDS, 0, 1);
    self->glide = part * part * (3 - 2 * part);
    gtk_widget_queue_draw(widget);
    if (part < 1)
        return G_SOURCE_CONTINUE;
    self->glide_tick = 0;
    return G_SOURCE_REMOVE;
}

/* Pieces glide between neighbouring steps of one result, and jump otherwise. */
static void follow_step(GwCanvas *self, GwChanges changes)
{
    GtkWidget *widget = GTK_WIDGET(self);
    const int step = gw_document_view_state(self->document).step;
    gboolean animate = FALSE;
    g_object_get(gtk_widget_get_settings(widget), "gtk-enable-animations", &animate, NULL);
    animate = animate && !(changes & GW_CHANGED_RESULT) && MIN(step, self->step) >= 0 &&
              ABS(step - self->step) == 1;
    self->previous_step = animate ? self->step : step;
    self->step = step;
    self->glide = animate ? 0 : 1;
    self->glide_start = g_get_monotonic_time();
    if (animate && self->glide_tick == 0)
        self->glide_tick = gtk_widget_add_tick_callback(widget, glide_on, NULL, NULL);
    if (!animate && self->glide_tick != 0) {
        gtk_widget_remove_tick_callback(widget, self->glide_tick);
        self->glide_tick = 0;
    }
}

static gboolean hides_a_piece(GwCanvas *self)
{
    GwPoint low;
    GwPoint high;
    return gw_case_bounds(gw_document_case(self->document), &low, &high) &&
           !(gw_rect_holds(self->viewport.area, gw_viewport_project(&self->viewport, low)) &&
             gw_rect_holds(self->viewport.area, gw_viewport_project(&self->viewport, high)));
}

static void document_changed(gpointer listener, GwChanges changes)
{
    GwCanvas *self = listener;
    if (changes & GW_CHANGED_STEP)
        follow_step(self, changes);
    if (changes & (GW_CHANGED_SCENARIO | GW_CHANGED_CASE))
        self->marks.hovered = GW_NO_PIECE;
    if (changes & GW_CHANGED_CASE)
        self->marks.cursor = GW_NOWHERE;
    if (!self->marks.dragging) {
        if ((changes & GW_CHANGED_CASE) ||
            ((changes & GW_CHANGED_SCENARIO) && self->is_fitted && hides_a_piece(self)))
            gw_canvas_fit(self);
        else if (changes & GW_CHANGED_RESULT)
            lay_out(self);
    }
    moved(self);
}

static GwScene make_scene(GwCanvas *self)
{
    const GwResult *result = gw_document_shown_result(self->document);
    GwScene scene = gw_scene(result, result != NULL ? self->step : GW_STEP_RESULT);
    scene.query = gw_document_query(self->document);
    scene.previous_step = result != NULL ? self->previous_step : GW_STEP_RESULT;
    scene.glide = self->glide;
    scene.selected = gw_document_view_state(self->document).selected;
    scene.hovered = self->marks.hovered;
    scene.cursor = gtk_widget_is_focus(GTK_WIDGET(self)) ? self->marks.cursor : GW_NOWHERE;
    scene.pointer = self->marks.dragging            ? GW_NOWHERE
                    : gw_point_exists(scene.cursor) ? scene.cursor
                                                    : self->marks.pointer;
    scene.refused = self->refused;
    scene.pixel = self->marks.pixel;
    return scene;
}

/* Painted into an image first: a cairo node is a recording, replayed whenever anything over it changes. */
static void gw_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    GwCanvas *self = GW_CANVAS(widget);
    const int width = gtk_widget_get_width(widget);
    const int height = gtk_widget_get_height(widget);
    const int scale = gtk_widget_get_scale_factor(widget);
    if (width <= 0 || height <= 0)
        return;
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width * scale, height * scale);
    cairo_t *cr = cairo_create(image);
    cairo_scale(cr, scale * self->magnification, scale * self->magnification);
    g_auto(GwPen) pen = gw_pen(cr, gw_widget_palette(widget));
    pen.viewport = self->viewport;
    const GwScene scene = make_scene(self);
    gw_figure_paint(&pen, &scene, &self->parts, &self->layout);
    cairo_destroy(cr);

    /* Not as a texture: GTK 4.8's cairo renderer would convert every pixel of that to floats and back. */
    cairo_surface_set_device_scale(image, scale, scale);
    cairo_t *node =
        gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, (float)width, (float)height));
    cairo_set_source_surface(node, image, 0, 0);
    cairo_paint(node);
    cairo_destroy(node);
    cairo_surface_destroy(image);
}

static void gw_canvas_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    lay_out(GW_CANVAS(widget));
}

static void pointed(GwCanvas *self, const GwPoint *place, const GError *refusal)
{
    if (refusal == NULL)
        gw_canvas_reveal(self, *place);
    gw_canvas_refuse(self, *place, refusal);
}

void gw_canvas_set_document(GwCanvas *self, GwDocument *document)
{
    g_return_if_fail(self->document == NULL);
    self->document = g_object_ref(document);
    self->viewport = (GwViewport){.camera.scale = 1,
                                  .y_upward = gw_problem_geometry(gw_document_problem(document))->upward > 0};
    g_signal_connect_object(document, "pointed", G_CALLBACK(pointed), self, G_CONNECT_SWAPPED);
    gw_document_watch(document, document_changed, self);
}

static void gw_canvas_finalize(GObject *object)
{
    GwCanvas *self = GW_CANVAS(object);
    g_clear_handle_id(&self->refusal_timer, g_source_remove);
    g_free(self->refusal);
    g_object_unref(self->document);
    G_OBJECT_CLASS(gw_canvas_parent_class)->finalize(object);
}

static void gw_canvas_class_init(GwCanvasClass *class)
{
    G_OBJECT_CLASS(class)->finalize = gw_canvas_finalize;
    GTK_WIDGET_CLASS(class)->snapshot = gw_canvas_snapshot;
    GTK_WIDGET_CLASS(class)->size_allocate = gw_canvas_size_allocate;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "board");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
    moved_signal = GW_SIGNAL_NEW(class, "moved", 0);
}

static void gw_canvas_init(GwCanvas *self)
{
    self->parts = (GwFigureParts){.legend = TRUE, .aside = TRUE};
    self->magnification = 1;
    self->marks = (GwCanvasMarks){GW_NOWHERE, GW_NOWHERE, GW_NOWHERE, GW_NO_PIECE, FALSE};
    self->refused = GW_NOWHERE;
    self->step = GW_STEP_RESULT;
}
