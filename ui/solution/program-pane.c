#include "ui/solution/program-pane.h"

#include "core/judge/report.h"
#include "ui/panel/panel.h"
#include "ui/widgets/widgets.h"
#include "ui/window/page.h"

#define PANE_KEY "program-pane"

typedef struct {
    GwPart part;
    GwCheckDialog *dialog;
    GwScenario *input; /* that the report is about */
    GtkWidget *report, *verdict, *summary, *stale;
    GtkTextBuffer *evidence;
} Pane;

static void update(gpointer data, GwChanges changes)
{
    Pane *self = data;
    const gboolean is_current =
        self->input != NULL && gw_scenario_equal(self->input, gw_document_scenario(self->part.document));
    gtk_widget_set_visible(self->stale, !is_current);
    gtk_widget_set_opacity(self->report, is_current ? 1 : 0.45);
}

void gw_program_pane_update(GwDocument *document, const GwScenario *input, const GwReport *report)
{
    Pane *self = g_object_get_data(G_OBJECT(document), PANE_KEY);
    if (self == NULL)
        return;
    const GwOutcome *outcome = &report->outcome;
    g_autofree char *summary = gw_report_summary(report);
    g_autofree char *evidence = gw_report_evidence(report, FALSE);
    /* One good run must not look like a whole check that passed. */
    gtk_label_set_text(GTK_LABEL(self->verdict), outcome->verdict == GW_VERDICT_ACCEPTED
                                                     ? _("Right on this input only")
                                                     : gw_report_verdict(report).text);
    (outcome->verdict != GW_VERDICT_ACCEPTED ? gtk_widget_add_css_class
                                             : gtk_widget_remove_css_class)(self->verdict, "error");
    gtk_label_set_text(GTK_LABEL(self->summary), summary);
    gtk_text_buffer_set_text(self->evidence, evidence, -1);
    g_clear_pointer(&self->input, gw_scenario_free);
    self->input = gw_scenario_copy(input);

    if (gw_scenario_equal(input, gw_document_scenario(document)) && outcome->verdict != GW_VERDICT_ACCEPTED) {
        gw_document_show_case(document, outcome->case_index);
        if (outcome->focus >= 0)
            gw_document_select(document, (GwPiece){input->problem->focus_role, outcome->focus});
    }
    gw_document_set_claim(document, gw_scenario_case(input, outcome->case_index), outcome->answer);
    update(self, 0);
}

static void run_here(Pane *self)
{
    gw_check_dialog_run_on(
        self->dialog, GW_DOCUMENT_VIEW(gtk_widget_get_ancestor(self->part.widget, GW_TYPE_DOCUMENT_VIEW)));
}

static void clear(gpointer data)
{
    Pane *self = data;
    g_object_set_data(G_OBJECT(self->part.document), PANE_KEY, NULL);
    g_clear_pointer(&self->input, gw_scenario_free);
}

static GtkWidget *pane_new(GwDocument *document, GwCheckDialog *dialog)
{
    Pane *self = gw_part_new(Pane, gw_column_new(0), document);
    self->part.clear = clear;
    self->dialog = dialog;
    g_object_set_data(G_OBJECT(document), PANE_KEY, self);

    GtkWidget *top = gw_pack(self->part.widget, gw_styled(gw_column_new(6), "padded"));
    GtkWidget *buttons = gw_pack(top, gw_row_new(6));
    gw_pack_wide(buttons, gw_on_click(gw_styled(gtk_button_new_with_label(_("Run on This Input")), "small"),
                                      G_CALLBACK(run_here), self));
    gw_pack_wide(buttons, gw_on_click(gw_styled(gtk_button_new_with_label(_("Check Again")), "small"),
                                      G_CALLBACK(gw_check_dialog_start), dialog));
    self->stale = gw_pack(top, gw_label_new(_("The input has changed since this run."), "note"));
    self->report = gw_pack(top, gw_column_new(4));
    self->verdict = gw_pack(self->report, gw_label_new("", "headline"));
    self->summary = gw_pack(self->report, gw_label_new("", NULL));
    GtkWidget *console =
        gw_pack(self->part.widget, gw_styled(gw_console_new(_("Details"), &self->evidence), "fine"));
    gtk_widget_set_size_request(console, -1, 110);
    return gw_part_start(&self->part, update);
}

void gw_program_pane_open(GwWindow *window, GwCheckDialog *dialog, const GwReport *report)
{
    g_autoptr(GwDocument) document =
        gw_document_new(gw_scenario_copy(report->outcome.input), _("Counterexample"));
    GwDocumentView *editor = gw_window_add(window, document);
    gw_page_pin(editor);
    GwViewState view = gw_document_view_state(document);
    view.layers = gw_problem_default_layers(report->problem);
    gw_document_set_view_state(document, view);
    gw_panel_add_tab(gw_document_view_panel(editor), _("Program"), pane_new(document, dialog));
    gw_program_pane_update(document, report->outcome.input, report);
    gw_document_view_focus(editor);
}
