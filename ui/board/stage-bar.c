#include "ui/board/stage-bar.h"

#include "ui/board/toolbar.h"
#include "ui/widgets/stock.h"
#include "ui/widgets/widgets.h"

struct _GwStageBar {
    GwPane parent;
    GtkWidget *settings, *focus, *focus_name, *whose, *layers, *cases, *case_name, *name;
};

G_DEFINE_FINAL_TYPE(GwStageBar, gw_stage_bar, GW_TYPE_PANE)

static void set_up(GwPane *pane, GwDocument *document)
{
    GwStageBar *self = GW_STAGE_BAR(pane);
    const GwProblem *problem = gw_document_problem(document);
    for (int i = 0; i < problem->n_settings; i++) {
        const GwSetting *setting = &problem->settings[i];
        if (setting->choices == NULL)
            continue;
        GtkWidget *row = g_object_new(GTK_TYPE_BOX, "css-classes", (const char *[]){"linked", NULL},
                                      "hexpand", FALSE, "tooltip-text", _(setting->name), NULL);
        for (const int *choice = setting->choices; *choice != 0; choice++)
            gtk_box_append(GTK_BOX(row),
                           gw_number_radio_new(gw_phrase("%s %d", _(setting->name), *choice).text,
                                               gw_phrase("doc.setting-%d", i).text, *choice));
        gtk_box_append(GTK_BOX(self->settings), row);
    }
    gw_layers_button_set_up(GTK_MENU_BUTTON(self->layers), problem);
}

static void update(GwPane *pane, GwDocument *document, GwChanges changes)
{
    GwStageBar *self = GW_STAGE_BAR(pane);
    const GwProblem *problem = gw_document_problem(document);
    const GwQuery *query = gw_document_query(document);
    const int cases = gw_scenario_count(gw_document_scenario(document));
    gtk_widget_set_visible(self->settings,
                           gtk_widget_get_first_child(self->settings) != NULL && !gw_query_is_mine(query));
    gtk_widget_set_visible(self->focus, query->focus >= 0);
    gtk_widget_set_visible(self->cases, cases > 1);
    gtk_widget_set_visible(self->whose, query->has_rival);
    if (query->focus >= 0)
        gw_label_show(self->focus_name,
                      gw_problem_piece_name(problem, (GwPiece){problem->focus_role, query->focus}).text);
    gw_label_show(self->case_name,
                  gw_phrase(_("Case %d"), gw_document_view_state(document).case_index + 1).text);
    gw_label_show(self->name, gw_work_heading(document));
}

static void gw_stage_bar_class_init(GwStageBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(GW_TYPE_ICON_BUTTON);
    GW_PANE_CLASS(class)->set_up = set_up;
    GW_PANE_CLASS(class)->update = update;
    gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE("ui/stage-bar.ui"));
    GW_BIND_CHILDREN(widget_class, GwStageBar, settings, focus, focus_name, whose, layers, cases, case_name,
                     name);
}

static void gw_stage_bar_init(GwStageBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
