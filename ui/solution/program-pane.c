#include "ui/solution/program-pane.h"

#include "core/judge/report.h"
#include "ui/widgets/widgets.h"

struct _GwProgramPane {
    GwPane parent;
    GwSolution *solution;
    GwSubmission submission; /* the page may have gone on to another */
    GwScenario *input;       /* that the report is about */
    GtkWidget *name, *buttons, *report, *verdict, *summary, *stale;
    GtkTextBuffer *evidence;
};

G_DEFINE_FINAL_TYPE(GwProgramPane, gw_program_pane, GW_TYPE_PANE)

static void update(GwPane *pane, GwDocument *document, GwChanges changes)
{
    GwProgramPane *self = GW_PROGRAM_PANE(pane);
    const gboolean is_current =
        self->input != NULL && gw_scenario_equal(self->input, gw_document_scenario(document));
    gtk_widget_set_visible(self->stale, !is_current);
    gtk_widget_set_opacity(self->report, is_current ? 1 : 0.45);
}

static void show(GwProgramPane *self, const GwScenario *input, const GwReport *report)
{
    GwDocument *document = gw_pane_document(self);
    const GwOutcome *outcome = &report->outcome;
    const gboolean failed = outcome->verdict != GW_VERDICT_ACCEPTED;
    g_autofree char *summary = gw_report_summary(report);
    g_autofree char *evidence = gw_report_evidence(report, FALSE);
    /* One good run must not look like a whole check that passed. */
    gtk_label_set_text(GTK_LABEL(self->verdict),
                       failed ? gw_report_verdict(report).text : _("Right on this input only"));
    gw_widget_set_class(self->verdict, "error", failed);
    gtk_label_set_text(GTK_LABEL(self->summary), summary);
    gtk_text_buffer_set_text(self->evidence, evidence, -1);
    g_clear_pointer(&self->input, gw_scenario_free);
    self->input = gw_scenario_copy(input);

    if (failed && gw_scenario_equal(input, gw_document_scenario(document))) {
        gw_document_show_case(document, outcome->case_index);
        if (outcome->focus >= 0)
            gw_document_select(document, (GwPiece){input->problem->focus_role, outcome->focus});
    }
    gw_document_set_answer(document, outcome->answer);
}

static void solution_finished(GwProgramPane *self, const GwFinding *finding)
{
    if (finding->document == gw_pane_document(self) && finding->report != NULL &&
        finding->report->outcome.input != NULL)
        show(self, finding->input, finding->report);
}

static void solution_changed(GwProgramPane *self)
{
    gtk_widget_set_sensitive(self->buttons, !gw_solution_is_busy(self->solution));
}

static void run_here(GwProgramPane *self)
{
    gw_solution_set_submission(self->solution, &self->submission);
    gw_solution_run_on(self->solution, gw_pane_document(self));
}

static void check_again(GwProgramPane *self)
{
    gw_solution_set_submission(self->solution, &self->submission);
    gw_solution_check(self->solution);
}

GtkWidget *gw_program_pane_new(GwDocument *document, GwSolution *solution, const GwFinding *finding)
{
    GwProgramPane *self = g_object_new(GW_TYPE_PROGRAM_PANE, "document", document, NULL);
    self->solution = g_object_ref(solution);
    self->submission = gw_submission_copy(finding->submission);
    g_autofree char *name = gw_submission_name(&self->submission);
    gtk_label_set_text(GTK_LABEL(self->name), name);
    g_signal_connect_object(solution, "changed", G_CALLBACK(solution_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(solution, "finished", G_CALLBACK(solution_finished), self, G_CONNECT_SWAPPED);
    show(self, finding->report->outcome.input, finding->report);
    return GTK_WIDGET(self);
}

static void gw_program_pane_finalize(GObject *object)
{
    GwProgramPane *self = GW_PROGRAM_PANE(object);
    g_object_unref(self->solution);
    gw_submission_clear(&self->submission);
    gw_scenario_free(self->input);
    G_OBJECT_CLASS(gw_program_pane_parent_class)->finalize(object);
}

static void gw_program_pane_class_init(GwProgramPaneClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    GW_PANE_CLASS(class)->update = update;
    G_OBJECT_CLASS(class)->finalize = gw_program_pane_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE("ui/program-pane.ui"));
    gtk_widget_class_bind_template_child(widget_class, GwProgramPane, name);
    gtk_widget_class_bind_template_child(widget_class, GwProgramPane, buttons);
    gtk_widget_class_bind_template_child(widget_class, GwProgramPane, report);
    gtk_widget_class_bind_template_child(widget_class, GwProgramPane, verdict);
    gtk_widget_class_bind_template_child(widget_class, GwProgramPane, summary);
    gtk_widget_class_bind_template_child(widget_class, GwProgramPane, stale);
    gtk_widget_class_bind_template_child(widget_class, GwProgramPane, evidence);
    gtk_widget_class_bind_template_callback(widget_class, run_here);
    gtk_widget_class_bind_template_callback(widget_class, check_again);
}

static void gw_program_pane_init(GwProgramPane *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
