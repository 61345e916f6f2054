#include "ui/panel/panel.h"

#include "ui/panel/case-list.h"
#include "ui/panel/judge-pane.h"
#include "ui/panel/notes-pane.h"
#include "ui/panel/piece-list.h"
#include "ui/panel/route-list.h"
#include "ui/panel/settings-form.h"
#include "ui/panel/verdict.h"
#include "ui/widgets/widgets.h"

enum { PIECES_TAB, ROUTE_TAB, JUDGE_TAB, NOTES_TAB };

struct _GwPanel {
    GwPane parent;
    GtkBox *top;
    GtkNotebook *tabs;
};

G_DEFINE_FINAL_TYPE(GwPanel, gw_panel, GW_TYPE_PANE)

/* A text view is slow to make, so the pane waits until its tab is first shown. */
static void fill_text_tab(GwPanel *self, GtkWidget *tab)
{
    if (gtk_widget_get_first_child(tab) == NULL)
        gtk_box_append(GTK_BOX(tab),
                       g_object_new(gtk_notebook_page_num(self->tabs, tab) == JUDGE_TAB ? GW_TYPE_JUDGE_PANE
                                                                                        : GW_TYPE_NOTES_PANE,
                                    "document", gw_pane_document(self), NULL));
}

void gw_panel_add_controls(GwPanel *self, GtkWidget *controls)
{
    gtk_box_append(self->top, controls);
}

/* Text that was restored from a draft, or that came with the file, must not be overlooked. */
static void choose_tab(GwPanel *self)
{
    const gboolean has_pieces = gw_document_problem(gw_pane_document(self))->n_roles > 0;
    gtk_widget_set_visible(gtk_notebook_get_nth_page(self->tabs, PIECES_TAB), has_pieces);
    const gboolean has_notes = gw_document_scenario(gw_pane_document(self))->notes.text != NULL;
    if (gw_work_typed_text(gw_pane_document(self)) != NULL || (!has_pieces && !has_notes))
        gtk_notebook_set_current_page(self->tabs, JUDGE_TAB);
    else if (has_notes)
        gtk_notebook_set_current_page(self->tabs, NOTES_TAB);
}

static void gw_panel_class_init(GwPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    g_type_ensure(GW_TYPE_CASE_LIST);
    g_type_ensure(GW_TYPE_PIECE_LIST);
    g_type_ensure(GW_TYPE_ROUTE_LIST);
    g_type_ensure(GW_TYPE_SETTINGS_FORM);
    g_type_ensure(GW_TYPE_VERDICT_PANE);
    gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE("ui/panel.ui"));
    GW_BIND_CHILDREN(widget_class, GwPanel, top, tabs);
    gtk_widget_class_bind_template_callback(widget_class, fill_text_tab);
    gtk_widget_class_bind_template_callback(widget_class, choose_tab);
}

static void gw_panel_init(GwPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int i = 0; i < gtk_notebook_get_n_pages(self->tabs); i++)
        g_object_set(gtk_notebook_get_page(self->tabs, gtk_notebook_get_nth_page(self->tabs, i)),
                     "tab-expand", TRUE, NULL);
}
