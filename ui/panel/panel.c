#include "ui/panel/panel.h"

#include "ui/widgets/widgets.h"

enum { SHORTEST_TABS = 170 };

static int add_tab(GtkWidget *tabs, const char *title, GtkWidget *content)
{
    const int index = gtk_notebook_append_page(GTK_NOTEBOOK(tabs), content, gtk_label_new(title));
    g_object_set(gtk_notebook_get_page(GTK_NOTEBOOK(tabs), content), "tab-expand", TRUE, NULL);
    return index;
}

/* A text view is slow to make, so the pane waits until its tab is first shown. */
static void fill_judge_tab(GtkWidget *tab, GwDocument *document)
{
    if (gtk_widget_get_first_child(tab) == NULL)
        gw_pack_wide(tab, gw_judge_pane_new(document));
}

void gw_panel_add_tab(GtkWidget *panel, const char *title, GtkWidget *content)
{
    GtkWidget *tabs = g_object_get_data(G_OBJECT(panel), "tabs");
    gw_notebook_show(tabs, add_tab(tabs, title, content));
}

GtkWidget *gw_panel_new(GwCanvas *canvas, GtkWidget *extra)
{
    GwDocument *document = gw_canvas_document(canvas);
    GtkWidget *column = gw_column_new(0);
    GtkWidget *top = gw_pack(column, gw_styled(gw_column_new(8), "padded"));
    gw_pack(top, gw_verdict_new(document));
    gw_pack(top, gw_settings_form_new(document));
    if (extra != NULL)
        gw_pack(top, extra);

    GtkWidget *tabs = gw_pack_wide(
        column, g_object_new(GTK_TYPE_NOTEBOOK, "show-border", FALSE, "height-request", SHORTEST_TABS, NULL));
    add_tab(tabs, _("Pieces"), gw_piece_list_new(canvas));
    add_tab(tabs, _("Route"), gw_route_list_new(document));
    GtkWidget *judge_tab = gw_column_new(0);
    g_signal_connect(judge_tab, "map", G_CALLBACK(fill_judge_tab), document);
    add_tab(tabs, _("Judge Text"), judge_tab);

    GtkWidget *panel = gw_styled(gw_column_new(0), "panel");
    gw_pack_wide(panel, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", column, "hscrollbar-policy",
                                     GTK_POLICY_NEVER, NULL));
    gw_pack(panel, gw_case_list_new(document));
    gtk_widget_set_hexpand(panel, FALSE);
    g_object_set_data(G_OBJECT(panel), "tabs", tabs);
    return panel;
}
