#include "ui/board/status-bar.h"

#include "ui/board/part.h"
#include "ui/widgets/widgets.h"

typedef struct {
    GwPart part;
    GwCanvas *canvas;
    GtkWidget *text, *zoom;
} Bar;

static char *describe_place(const Bar *self)
{
    GwDocument *document = self->part.document;
    const GwProblem *problem = gw_document_problem(document);
    const GwResult *result = gw_document_result(document);
    const GwCanvasMarks marks = gw_canvas_marks(self->canvas);
    if (gw_canvas_refusal(self->canvas) != NULL)
        return g_strdup(gw_canvas_refusal(self->canvas));

    const GwPiece piece = marks.dragging ? gw_document_view_state(document).selected : marks.hovered;
    const GwPoint of_piece = gw_case_get(gw_document_case(document), piece);
    const GwPoint point = gw_point_exists(of_piece)       ? of_piece
                          : gw_point_exists(marks.cursor) ? marks.cursor
                                                          : marks.pointer;
    const GwRange open = gw_board_open_span(&problem->board, gw_document_case(document)->size);
    if (!gw_range_holds_point((GwRange){open.min - problem->board.margin, open.max + problem->board.margin},
                              point))
        return g_strdup(_("Click to place, drag to move, right-click to remove, scroll to zoom."));

    GString *out = g_string_new(gw_point_exists(of_piece) ? gw_problem_piece_name(problem, piece).text : "");
    gw_append_sentence(out, "%s", gw_problem_point_name(problem, point).text);
    g_autofree char *note = NULL;
    if (result != NULL && !marks.dragging)
        note = gw_point_exists(of_piece) && gw_problem_geometry(problem)->place_width == 0
                   ? gw_result_piece_note(result, piece)
                   : gw_result_point_note(result, point);
    if (note != NULL && *note != '\0')
        gw_append_sentence(out, "· %s", note);
    return g_string_free(out, FALSE);
}

static void update(gpointer data, GwChanges changes)
{
    Bar *self = data;
    g_autofree char *text = describe_place(self);
    const double level = gw_canvas_zoom_level(self->canvas);
    gtk_inscription_set_text(GTK_INSCRIPTION(self->text), text);
    gtk_inscription_set_text(
        GTK_INSCRIPTION(self->zoom),
        (level < 100 ? gw_phrase("%.0f %%", 100 * level) : gw_phrase("%.0f×", level)).text);
}

static void canvas_moved(GtkWidget *widget)
{
    update(gw_part_of(widget), 0);
}

GtkWidget *gw_status_bar_new(GwCanvas *canvas)
{
    Bar *self =
        gw_part_new(Bar, gw_styled(gw_styled(gw_row_new(2), "bar"), "status"), gw_canvas_document(canvas));
    GtkWidget *bar = self->part.widget;
    self->canvas = canvas;
    self->text = gw_pack_wide(bar, gw_readout_new(2));
    gw_pack(bar, gw_icon_button_new("list-remove-symbolic", _("Zoom out"), "win.zoom-out"));
    self->zoom = gw_pack(bar, gw_styled(gw_readout_new(1), "counter"));
    g_object_set(self->zoom, "min-chars", 8, "xalign", 0.5, NULL);
    gw_pack(bar, gw_icon_button_new("list-add-symbolic", _("Zoom in"), "win.zoom-in"));
    gw_pack(bar, gw_icon_button_new("zoom-fit-best-symbolic", _("Fit"), "win.zoom-fit"));
    g_signal_connect_object(canvas, "moved", G_CALLBACK(canvas_moved), bar, G_CONNECT_SWAPPED);
    update(self, 0);
    return bar;
}
