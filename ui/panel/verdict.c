/* The top of the panel: the answer, why, and whether the contest could have asked this. */
#include "ui/panel/panel.h"

#include "core/model/contest.h"
#include "ui/widgets/widgets.h"

enum { FACE_SIZE = 26 };

typedef struct {
    GwPart part;
    GtkWidget *face, *spinner, *headline, *summary, *stop, *note;
    GwResultStatus status;
} Verdict;

static void draw_face(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const GwResultStatus status = ((const Verdict *)data)->status;
    g_auto(GwPen) pen = gw_pen(cr, gw_widget_palette(GTK_WIDGET(area)));
    const GwColour colour = status == GW_RESULT_SUCCESS   ? pen.palette->good
                            : status == GW_RESULT_FAILURE ? pen.palette->bad
                                                          : pen.palette->faint_ink;
    const GwPixel at = {width / 2.0, height / 2.0};
    const double smile = status == GW_RESULT_SUCCESS ? 4 : status == GW_RESULT_FAILURE ? -4 : 0;
    gw_path_circle(&pen, at, FACE_SIZE / 2.0 - 1);
    gw_fill(&pen, colour);
    gw_path_circle(&pen, (GwPixel){at.x - 4, at.y - 3.5}, 1.7);
    gw_path_circle(&pen, (GwPixel){at.x + 4, at.y - 3.5}, 1.7);
    gw_fill(&pen, pen.palette->paper);
    const double mouth = at.y + 4.5 - smile / 2.5;
    cairo_move_to(cr, at.x - 5.5, mouth);
    cairo_curve_to(cr, at.x - 3, mouth + smile, at.x + 3, mouth + smile, at.x + 5.5, mouth);
    gw_stroke(&pen, pen.palette->paper, 1.8);
}

static void stop_or_resume(GwDocument *document)
{
    (gw_document_is_solving(document) ? gw_document_stop_solving : gw_document_solve_again)(document);
}

static void update_result(Verdict *self)
{
    const GwResult *result = gw_document_result(self->part.document);
    const gboolean solving = gw_document_is_solving(self->part.document);
    g_autofree char *headline =
        result != NULL ? gw_result_headline(result) : g_strdup(solving ? _("Solving…") : _("Not solved"));
    g_autofree char *summary = result != NULL ? gw_result_summary(result) : g_strdup("");
    gtk_inscription_set_text(GTK_INSCRIPTION(self->headline), headline);
    gtk_inscription_set_text(GTK_INSCRIPTION(self->summary), summary);

    const GwResultStatus status = result != NULL ? result->status : GW_RESULT_UNFINISHED;
    if (status != self->status)
        gtk_widget_queue_draw(self->face);
    self->status = status;
    gtk_widget_set_visible(self->face, !solving);
    gtk_widget_set_visible(self->spinner, solving);
    gtk_spinner_set_spinning(GTK_SPINNER(self->spinner), solving);
    gtk_widget_set_visible(self->stop, result == NULL);
    if (result == NULL)
        gtk_button_set_label(GTK_BUTTON(self->stop), solving ? _("Stop") : _("Solve"));
}

static void update_note(Verdict *self)
{
    /* That a case is unfinished is said already. */
    const GwScenario *scenario = gw_document_scenario(self->part.document);
    g_autoptr(GPtrArray) breaches =
        gw_scenario_check_finished(scenario, NULL) ? gw_contest_breaches(scenario, 1) : g_ptr_array_new();
    gtk_widget_set_visible(self->note, breaches->len > 0);
    if (breaches->len == 0)
        return;
    g_autofree char *note = g_strdup_printf(_("Outside the contest: %s."), (const char *)breaches->pdata[0]);
    if (!g_str_equal(note, gtk_label_get_text(GTK_LABEL(self->note))))
        gtk_label_set_text(GTK_LABEL(self->note), note);
}

static void update(gpointer self, GwChanges changes)
{
    if (changes & GW_CHANGED_RESULT)
        update_result(self);
    if (changes & GW_CHANGED_SCENARIO)
        update_note(self);
}

GtkWidget *gw_verdict_new(GwDocument *document)
{
    Verdict *self = gw_part_new(Verdict, gw_column_new(4), document);
    GtkWidget *row = gw_pack(self->part.widget, gw_row_new(8));
    self->face =
        gw_pack(row, g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", FACE_SIZE, "content-height",
                                  FACE_SIZE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->face), draw_face, self, NULL);
    self->spinner = gw_pack(
        row, g_object_new(GTK_TYPE_SPINNER, "width-request", FACE_SIZE, "height-request", FACE_SIZE, NULL));
    self->headline = gw_pack_wide(row, gw_styled(gw_readout_new(1), "headline"));
    gtk_inscription_set_min_chars(GTK_INSCRIPTION(self->headline), 20);
    self->stop =
        gw_pack(row, gw_on_click(gw_styled(gtk_button_new(), "small"), G_CALLBACK(stop_or_resume), document));
    self->summary = gw_pack(self->part.widget, gw_styled(gw_readout_new(3), "summary"));
    gtk_inscription_set_yalign(GTK_INSCRIPTION(self->summary), 0);
    self->note = gw_pack(self->part.widget, gw_label_new("", "note"));
    return gw_part_start(&self->part, update);
}
