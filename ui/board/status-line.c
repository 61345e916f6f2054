#include "ui/board/status-line.h"

#include "ui/widgets/widgets.h"

struct _GwStatusLine {
    GwPane parent;
    GwCanvas *canvas; /* borrowed; NULL until it is set */
    GtkWidget *place, *verdict;
    gboolean is_alone;
};

G_DEFINE_FINAL_TYPE(GwStatusLine, gw_status_line, GW_TYPE_PANE)

static char *invite(GwDocument *document)
{
    char *missing = gw_case_missing(gw_document_case(document));
    /* Whoever has another answer on the board knows how to drag, and needs the room. */
    if (missing != NULL || gw_document_query(document)->has_rival)
        return missing != NULL ? missing : g_strdup("");
    return g_strdup(gw_work_revision(document) == 0 ? _(gw_document_problem(document)->invitation)
                    : gw_document_view_state(document).tool >= GW_TOOL_BRUSH
                        ? _("Drag to paint, right-drag to rub out, Ctrl+drag to pan, scroll to zoom.")
                        : _("Click to place, drag to move, right-click to remove, scroll to zoom."));
}

static char *describe_place(GwCanvas *canvas)
{
    GwDocument *document = gw_canvas_document(canvas);
    const GwProblem *problem = gw_document_problem(document);
    const GwResult *result = gw_document_result(document);
    const GwCanvasMarks marks = gw_canvas_marks(canvas);
    if (gw_canvas_refusal(canvas) != NULL)
        return g_strdup(gw_canvas_refusal(canvas));

    const GwPiece piece = marks.dragging ? gw_document_view_state(document).selected : marks.hovered;
    const GwPoint of_piece = gw_case_get(gw_document_case(document), piece);
    const GwPoint point = gw_point_exists(of_piece)       ? of_piece
                          : gw_point_exists(marks.cursor) ? marks.cursor
                                                          : marks.pointer;
    if (!gw_region_holds(gw_case_region(gw_document_case(document)), point))
        return gw_canvas_is_presenting(canvas) ? g_strdup("") : invite(document);

    GString *out = g_string_new(gw_point_exists(of_piece) ? gw_problem_piece_name(problem, piece).text : "");
    gw_append_sentence(out, "%s", gw_problem_point_name(problem, point).text);
    g_autofree char *note = NULL;
    if (result != NULL && !marks.dragging)
        note = gw_point_exists(of_piece) && gw_problem_geometry(problem)->place_width == 0
                   ? gw_result_piece_note(result, piece)
                   : gw_result_point_note(result, point);
    const GwProbe *probe =
        marks.dragging || gw_point_exists(of_piece) ? NULL : gw_document_failed_probe(document, point);
    if (probe != NULL && !gw_piece_exists(gw_document_query(document)->sweep->piece))
        gw_append_sentence(out, _("· %s. Click to flip %s."), gw_probe_describe(probe).text,
                           gw_problem_point_name(problem, probe->place).text);
    else if (probe != NULL)
        gw_append_sentence(out, _("· %s. Click to move %s here."), gw_probe_describe(probe).text,
                           gw_problem_piece_name(problem, gw_document_query(document)->sweep->piece).text);
    else if (note != NULL && *note != '\0')
        gw_append_sentence(out, "· %s", note);
    return g_string_free(out, FALSE);
}

static void show_place(GwStatusLine *self)
{
    g_autofree char *place = describe_place(self->canvas);
    gtk_inscription_set_text(GTK_INSCRIPTION(self->place), place);
    gtk_widget_set_visible(self->place, *place != '\0' || !gtk_widget_get_visible(self->verdict));
    gw_widget_set_class(self->place, "error", gw_canvas_refusal(self->canvas) != NULL);
}

static char *describe_verdict(GwStatusLine *self, GwDocument *document)
{
    const GwResult *result = gw_document_shown_result(document);
    if (gw_document_view_state(document).is_hidden)
        return g_strdup(_("The answer is hidden. H shows it."));
    if (gw_document_view_state(document).on_show != gw_document_query(document)->on_show)
        return g_strdup(_("That answer was for another board, so this is Gridwalk’s."));
    if (result == NULL)
        return g_strdup(self->is_alone && gw_document_is_solving(document) ? _("Solving…") : "");
    if (gw_query_shows_sweep(&result->query))
        return result->query.sweep != NULL ? gw_sweep_describe(result->query.sweep)
                                           : g_strdup(_("Sweeping…"));
    if (gw_query_is_mine(&result->query) && result->query.answer == NULL && result->query.meanwhile != NULL)
        return g_strdup(result->query.meanwhile);
    if (!self->is_alone && (!gw_query_is_mine(&result->query) || gw_canvas_is_presenting(self->canvas)))
        return g_strdup("");
    g_autofree char *headline = gw_result_marked_headline(result);
    g_autofree char *summary =
        self->is_alone && (result->status != GW_RESULT_UNFINISHED || result->fault != NULL)
            ? gw_result_summary(result)
            : NULL;
    return summary != NULL && *summary != '\0' ? g_strdup_printf("%s — %s", headline, summary)
                                               : g_steal_pointer(&headline);
}

static void update(GwPane *pane, GwDocument *document, GwChanges changes)
{
    GwStatusLine *self = GW_STATUS_LINE(pane);
    if (self->canvas == NULL || !(changes & GW_CHANGED_RESULT))
        return;
    g_autofree char *verdict = describe_verdict(self, document);
    const int lines =
        (self->is_alone || gw_document_query(document)->has_rival) && !gw_canvas_is_presenting(self->canvas)
            ? 2
            : 1;
    g_object_set(self->verdict, "text", verdict, "visible", *verdict != '\0', "min-lines", lines, "nat-lines",
                 lines, NULL);
    g_object_set(self->place, "min-lines", lines, "nat-lines", lines, NULL);
    show_place(self);
}

void gw_status_line_set_canvas(GwStatusLine *self, GwCanvas *canvas)
{
    self->canvas = canvas;
    g_signal_connect_object(canvas, "moved", G_CALLBACK(show_place), self, G_CONNECT_SWAPPED);
}

void gw_status_line_set_alone(GwStatusLine *self, gboolean is_alone)
{
    self->is_alone = is_alone;
    if (gw_pane_document(self) != NULL)
        gw_pane_refresh(self);
}

static void gw_status_line_class_init(GwStatusLineClass *class)
{
    GW_PANE_CLASS(class)->update = update;
    gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(class), GW_RESOURCE("ui/status-line.ui"));
    GW_BIND_CHILDREN(GTK_WIDGET_CLASS(class), GwStatusLine, place, verdict);
}

static void gw_status_line_init(GwStatusLine *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gw_inscription_tell_if_cut(self->place);
    gw_inscription_tell_if_cut(self->verdict);
}
