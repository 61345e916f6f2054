#include "ui/panel/verdict.h"

#include "core/model/contest.h"
#include "ui/board/sketches.h"
#include "ui/widgets/widgets.h"
#include "ui/work/job.h"

struct _GwVerdictPane {
    GwPane parent;
    GtkWidget *face, *spinner, *headline, *summary, *stop, *note;
    GwResultStatus status;
    gboolean is_mine;
    GwJob *looking; /* for a breach */
    gboolean look_is_stale;
};

G_DEFINE_FINAL_TYPE(GwVerdictPane, gw_verdict_pane, GW_TYPE_PANE)

/* A face says how the walk ends. A user's answer is right or wrong instead, and a right one may be sad. */
static void draw_mark(GwPen *pen, GwPixel at, GwResultStatus status)
{
    if (status == GW_RESULT_FAILURE) {
        gw_path_cross(pen, at, 4.5);
    } else {
        cairo_move_to(pen->cr, at.x - 5.5, at.y);
        cairo_line_to(pen->cr, at.x - 1.5, status == GW_RESULT_SUCCESS ? at.y + 4.5 : at.y);
        cairo_line_to(pen->cr, at.x + 5.5, status == GW_RESULT_SUCCESS ? at.y - 4.5 : at.y);
    }
    gw_stroke(pen, pen->palette->paper, 2.6);
}

static void draw_face(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const GwResultStatus status = ((GwVerdictPane *)data)->status;
    g_auto(GwPen) pen = gw_pen(cr, gw_widget_palette(GTK_WIDGET(area)));
    const GwColour colour = status == GW_RESULT_SUCCESS   ? pen.palette->good
                            : status == GW_RESULT_FAILURE ? pen.palette->bad
                                                          : pen.palette->faint_ink;
    const GwPixel at = {width / 2.0, height / 2.0};
    const double smile = status == GW_RESULT_SUCCESS ? 4 : status == GW_RESULT_FAILURE ? -4 : 0;
    gw_path_circle(&pen, at, width / 2.0 - 1);
    gw_fill(&pen, colour);
    if (((GwVerdictPane *)data)->is_mine) {
        draw_mark(&pen, at, status);
        return;
    }
    gw_path_circle(&pen, (GwPixel){at.x - 4, at.y - 3.5}, 1.7);
    gw_path_circle(&pen, (GwPixel){at.x + 4, at.y - 3.5}, 1.7);
    gw_fill(&pen, pen.palette->paper);
    const double mouth = at.y + 4.5 - smile / 2.5;
    cairo_move_to(cr, at.x - 5.5, mouth);
    cairo_curve_to(cr, at.x - 3, mouth + smile, at.x + 3, mouth + smile, at.x + 5.5, mouth);
    gw_stroke(&pen, pen.palette->paper, 1.8);
}

static void update_result(GwVerdictPane *self)
{
    const GwResult *result = gw_document_shown_result(gw_pane_document(self));
    const gboolean solving = result == NULL && gw_document_is_solving(gw_pane_document(self));
    const gboolean is_hidden = gw_document_view_state(gw_pane_document(self)).is_hidden;
    g_autofree char *headline = result != NULL ? gw_result_headline(result)
                                               : g_strdup(is_hidden ? _("What is the answer?")
                                                          : solving ? _("Solving…")
                                                                    : _("Not solved"));
    g_autofree char *summary = result != NULL ? gw_result_summary(result) : g_strdup("");
    /* A headline's end is worth keeping, unless it already trails off there. */
    gtk_inscription_set_text_overflow(GTK_INSCRIPTION(self->headline),
                                      g_str_has_suffix(headline, "…")
                                          ? GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END
                                          : GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_MIDDLE);
    gtk_inscription_set_text(GTK_INSCRIPTION(self->headline), headline);
    gtk_inscription_set_text(GTK_INSCRIPTION(self->summary), summary);

    const GwResultStatus status = result != NULL ? result->status : GW_RESULT_UNFINISHED;
    const gboolean is_mine = gw_query_is_mine(gw_document_query(gw_pane_document(self)));
    if (status != self->status || is_mine != self->is_mine)
        gtk_widget_queue_draw(self->face);
    self->status = status;
    self->is_mine = is_mine;
    gtk_widget_set_visible(self->face, !solving);
    gtk_widget_set_visible(self->spinner, solving);
    gtk_spinner_set_spinning(GTK_SPINNER(self->spinner), solving);
    gtk_widget_set_visible(self->stop, result == NULL && !is_hidden);
    if (result == NULL)
        g_object_set(self->stop, "label", solving ? _("Stop") : _("Solve"), "action-name",
                     solving ? "doc.stop-solving" : "doc.solve", NULL);
}

/* NULL if there is none. That a case is unfinished is said already. */
static char *describe_breach(const GwScenario *scenario)
{
    g_autoptr(GPtrArray) breaches =
        gw_scenario_check_finished(scenario, NULL) ? gw_contest_breaches(scenario, 1) : g_ptr_array_new();
    return breaches->len > 0
               ? g_strdup_printf(_("Outside the contest: %s."), (const char *)breaches->pdata[0])
               : NULL;
}

typedef struct {
    GwScenario *scenario;
    char *breach;
} Look;

static void look_work(gpointer data, const GwCancel *cancel, GError **error)
{
    Look *look = data;
    look->breach = describe_breach(look->scenario);
}

static void update_note(GwVerdictPane *self);

static void look_done(gpointer owner, gpointer data, const GError *error)
{
    GwVerdictPane *self = owner;
    gw_label_show(self->note, ((const Look *)data)->breach);
    if (self->look_is_stale)
        update_note(self);
}

static void look_free(gpointer data)
{
    Look *look = data;
    gw_scenario_free(look->scenario);
    g_free(look->breach);
    g_free(look);
}

/* A problem file's promises can take any time. */
static void update_note(GwVerdictPane *self)
{
    static const GwJobKind kind = {look_work, look_done, look_free};
    const GwScenario *scenario = gw_document_scenario(gw_pane_document(self));
    self->look_is_stale = self->looking != NULL;
    if (scenario->problem->digest == NULL) {
        g_autofree char *breach = describe_breach(scenario);
        gw_label_show(self->note, breach);
    } else if (self->looking == NULL) {
        gw_job_start(&self->looking, &kind, self,
                     g_memdup2(&(Look){gw_scenario_copy(scenario)}, sizeof(Look)));
    }
}

static void update(GwPane *pane, GwDocument *document, GwChanges changes)
{
    GwVerdictPane *self = GW_VERDICT_PANE(pane);
    if (changes & GW_CHANGED_RESULT)
        update_result(self);
    if (changes & GW_CHANGED_SCENARIO)
        update_note(self);
}

static void gw_verdict_pane_class_init(GwVerdictPaneClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    GW_PANE_CLASS(class)->update = update;
    gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE("ui/verdict.ui"));
    GW_BIND_CHILDREN(widget_class, GwVerdictPane, face, spinner, headline, summary, stop, note);
}

static void gw_verdict_pane_init(GwVerdictPane *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gw_inscription_tell_if_cut(self->headline);
    gw_inscription_tell_if_cut(self->summary);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->face), draw_face, self, NULL);
}
