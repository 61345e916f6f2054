#include "ui/board/mine-bar.h"

#include "ui/widgets/widgets.h"

struct _GwMineBar {
    GwPane parent;
    GtkWidget *mine, *noted, *sweep, *status;
};

G_DEFINE_FINAL_TYPE(GwMineBar, gw_mine_bar, GW_TYPE_PANE)

G_STATIC_ASSERT(GW_LAYER_SWEEP == 15 && GW_SHOWS_LIVE == 1 &&
                GW_SHOWS_NOTED == 2); /* as the template has them */

static char *describe(GwDocument *document)
{
    const GwResult *result = gw_document_result(document);
    if (gw_document_view_state(document).on_show != gw_document_query(document)->on_show)
        return g_strdup(_("That answer was for another board, so this is Gridwalk’s."));
    if (result == NULL || !gw_query_is_mine(&result->query))
        return g_strdup("");
    if (gw_query_shows_sweep(&result->query))
        return result->query.sweep != NULL ? gw_sweep_describe(result->query.sweep)
                                           : g_strdup(_("Sweeping…"));
    return result->query.answer == NULL && result->query.meanwhile != NULL
               ? g_strdup(result->query.meanwhile)
               : gw_result_marked_headline(result);
}

static void update(GwPane *pane, GwDocument *document, GwChanges changes)
{
    GwMineBar *self = GW_MINE_BAR(pane);
    if (!(changes & (GW_CHANGED_RESULT | GW_CHANGED_VIEW)))
        return;
    g_autofree char *status = describe(document);
    gtk_inscription_set_text(GTK_INSCRIPTION(self->status), status);
    gtk_widget_set_visible(self->mine, gw_document_offers(document, GW_SHOWS_LIVE));
    gtk_widget_set_visible(self->noted, gw_document_offers(document, GW_SHOWS_NOTED));
    gtk_button_set_label(GTK_BUTTON(self->noted), gw_notes_are_posted(&gw_document_scenario(document)->notes)
                                                      ? _("The post’s")
                                                      : _("Mine, as saved"));
    gtk_widget_set_visible(self->sweep, gw_document_view_state(document).on_show == GW_SHOWS_LIVE);
}

static void gw_mine_bar_class_init(GwMineBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    GW_PANE_CLASS(class)->update = update;
    gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE("ui/mine-bar.ui"));
    GW_BIND_CHILDREN(widget_class, GwMineBar, mine, noted, sweep, status);
}

static void gw_mine_bar_init(GwMineBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
