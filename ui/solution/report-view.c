#include "ui/solution/report-view.h"

#include "core/judge/report.h"
#include "ui/widgets/widgets.h"

struct _GwReportView {
    GtkBox parent;
    GtkWidget *heading, *summary, *remedy, *remedy_name, *details, *evidence;
};

G_DEFINE_FINAL_TYPE(GwReportView, gw_report_view, GTK_TYPE_BOX)

static void show_words(GwReportView *self, const char *heading, const char *sentence, const GwReport *report)
{
    gw_label_show(self->heading, heading);
    gw_label_show(self->summary, sentence);
    gw_widget_set_class(self->heading, "success",
                        report != NULL && report->outcome.verdict == GW_VERDICT_ACCEPTED);
    gw_widget_set_class(self->heading, "error",
                        report != NULL && report->outcome.verdict != GW_VERDICT_ACCEPTED);
    gtk_widget_set_visible(self->remedy,
                           report != NULL && (report->remedy.input != NULL || report->remedy.output != NULL));
    gtk_widget_set_visible(self->details, report != NULL);
}

void gw_report_view_say(GwReportView *self, const char *heading, const char *sentence)
{
    show_words(self, heading, sentence, NULL);
}

void gw_report_view_show(GwReportView *self, const char *heading, const GwReport *report)
{
    g_autofree char *summary = gw_report_summary(report);
    g_autofree char *evidence = gw_report_evidence(report, FALSE);
    show_words(self, heading, summary, report);
    gw_label_show(self->evidence, g_strchomp(evidence));
    if (!gtk_widget_get_visible(self->remedy))
        return;
    const char *input = report->remedy.input != NULL ? report->remedy.input : "";
    const char *output = report->remedy.output != NULL ? report->remedy.output : "";
    g_autofree char *names = g_strconcat(input, *input != '\0' && *output != '\0' ? ", " : "", output, NULL);
    g_autofree char *label = g_strdup_printf(_("Supply %s"), names);
    gw_label_show(self->remedy_name, label);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(self->remedy), "(ss)", input, output);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self->remedy), "solution.supply");
}

void gw_report_view_insert(GwReportView *self, GtkWidget *widget)
{
    gtk_box_insert_child_after(GTK_BOX(self), widget, self->heading);
}

static void gw_report_view_class_init(GwReportViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE("ui/report-view.ui"));
    GW_BIND_CHILDREN(widget_class, GwReportView, heading, summary, remedy, remedy_name, details, evidence);
}

static void gw_report_view_init(GwReportView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
