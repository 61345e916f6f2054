#include "ui/window/page.h"

#include "ui/document/preferences.h"
#include "ui/problems/page-kind.h"
#include "ui/widgets/widgets.h"

static const GwProblem *problem_of(GtkWidget *page)
{
    return g_object_get_data(G_OBJECT(page), "problem");
}

static void update_tabs(GtkNotebook *page)
{
    gtk_notebook_set_show_tabs(page, gtk_notebook_get_n_pages(page) > 1);
}

GtkWidget *gw_page_new(const GwProblem *problem)
{
    GtkWidget *page =
        g_object_new(GTK_TYPE_NOTEBOOK, "show-border", FALSE, "show-tabs", FALSE, "scrollable", TRUE, NULL);
    g_object_set_data(G_OBJECT(page), "problem", (gpointer)problem);
    return page;
}

static GwDocumentView *front_editor(GtkWidget *page)
{
    const int index = gtk_notebook_get_current_page(GTK_NOTEBOOK(page));
    return index >= 0 ? GW_DOCUMENT_VIEW(gtk_notebook_get_nth_page(GTK_NOTEBOOK(page), index)) : NULL;
}

GwDocumentView *gw_page_editor(GtkWidget *page)
{
    if (front_editor(page) != NULL)
        return front_editor(page);
    g_autoptr(GwDocument) example = gw_example_open(&gw_page_kind_for(problem_of(page))->examples[0]);
    return gw_page_add(page, example);
}

static void update_tab(gpointer label, GwChanges changes)
{
    GwDocument *document = g_object_get_data(label, "document");
    g_autofree char *text =
        g_strconcat(gw_document_is_modified(document) ? "• " : "", gw_document_name(document), NULL);
    if (g_str_equal(text, gtk_label_get_text(label)))
        return;
    gtk_label_set_text(label, text);
    gtk_label_set_width_chars(label, (int)MIN(g_utf8_strlen(text, -1) + 1, 28));
}

static void close_clicked(GwDocumentView *editor)
{
    gw_page_show(gtk_widget_get_ancestor(GTK_WIDGET(editor), GTK_TYPE_NOTEBOOK), editor);
    gtk_widget_activate_action(GTK_WIDGET(editor), "win.close-document", NULL);
}

static GtkWidget *tab_new(GwDocumentView *editor)
{
    GtkWidget *tab = gw_row_new(4);
    GtkWidget *label = gw_pack(tab, g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL));
    g_object_set_data(G_OBJECT(label), "document", gw_document_view_document(editor));
    gw_document_watch(gw_document_view_document(editor), update_tab, label);
    gw_pack(tab, gw_on_click(gw_icon_button_new("window-close-symbolic", _("Close"), NULL),
                             G_CALLBACK(close_clicked), editor));
    return tab;
}

void gw_page_pin(GwDocumentView *editor)
{
    g_object_set_data(G_OBJECT(editor), "pinned", editor);
}

static gboolean is_spare(GwDocumentView *editor)
{
    GwDocument *document = gw_document_view_document(editor);
    return !gw_document_is_modified(document) && gw_document_origin(document)->path == NULL &&
           !gw_history_can_redo(gw_document_history(document)) &&
           g_object_get_data(G_OBJECT(editor), "pinned") == NULL;
}

GwDocumentView *gw_page_add(GtkWidget *page, GwDocument *document)
{
    GwViewState view = gw_document_view_state(document);
    view.layers = gw_preferences_layers(problem_of(page));
    gw_document_set_view_state(document, view);

    GwDocumentView *previous = front_editor(page);
    GwDocumentView *editor = gw_document_view_new(document);
    gtk_notebook_append_page(GTK_NOTEBOOK(page), GTK_WIDGET(editor), tab_new(editor));
    gw_page_show(page, editor);
    if (previous != NULL && is_spare(previous))
        gw_page_remove(page, previous);
    update_tabs(GTK_NOTEBOOK(page));
    return editor;
}

void gw_page_show(GtkWidget *page, GwDocumentView *editor)
{
    gw_notebook_show(page, gtk_notebook_page_num(GTK_NOTEBOOK(page), GTK_WIDGET(editor)));
    gw_document_view_focus(editor);
}

GwDocument *gw_document_new_blank(const GwProblem *problem)
{
    return gw_document_new(gw_scenario_new_blank(problem), _("Untitled"));
}

void gw_page_remove(GtkWidget *page, GwDocumentView *editor)
{
    GtkNotebook *notebook = GTK_NOTEBOOK(page);
    if (gtk_notebook_get_n_pages(notebook) == 1) {
        g_autoptr(GwDocument) blank = gw_document_new_blank(problem_of(page));
        gw_page_pin(editor);
        gw_page_add(page, blank);
    }
    gtk_notebook_remove_page(notebook, gtk_notebook_page_num(notebook, GTK_WIDGET(editor)));
    update_tabs(notebook);
    gw_document_view_focus(front_editor(page));
}

void gw_page_list_editors(GtkWidget *page, GPtrArray *editors)
{
    for (int i = 0; i < gtk_notebook_get_n_pages(GTK_NOTEBOOK(page)); i++)
        g_ptr_array_add(editors, gtk_notebook_get_nth_page(GTK_NOTEBOOK(page), i));
}
