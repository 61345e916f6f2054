#include "ui/window/page.h"

#include "ui/document/preferences.h"
#include "ui/problems/page-kind.h"
#include "ui/solution/program-pane.h"
#include "ui/widgets/widgets.h"
#include "ui/window/tab.h"

struct _GwPage {
    GtkBox parent;
    const GwProblem *problem;
    GtkNotebook *notebook;
    GListStore *documents;
    GwSolution *solution;
    GwCheckDialog *check_dialog; /* weak; made when it is first wanted */
};

G_DEFINE_FINAL_TYPE(GwPage, gw_page, GTK_TYPE_BOX)

static guint front_changed_signal;

static GwDocumentView *view_at(GwPage *self, int index)
{
    return index >= 0 ? GW_DOCUMENT_VIEW(gtk_notebook_get_nth_page(self->notebook, index)) : NULL;
}

static int index_of(GwPage *self, GwDocument *document)
{
    guint index = 0;
    return g_list_store_find(self->documents, document, &index) ? (int)index : -1;
}

static void front_changed(GwPage *self)
{
    if (self->documents != NULL && gtk_notebook_get_current_page(self->notebook) >= 0)
        g_signal_emit(self, front_changed_signal, 0);
}

static void remove_document(GwPage *self, GwDocument *document)
{
    const int index = index_of(self, document);
    g_signal_handlers_disconnect_by_data(document, self);
    gtk_notebook_remove_page(self->notebook, index);
    g_list_store_remove(self->documents, (guint)index);
    gtk_notebook_set_show_tabs(self->notebook, gtk_notebook_get_n_pages(self->notebook) > 1);
}

static void document_closed(GwPage *self, GwDocument *document);

static void append_document(GwPage *self, GwDocument *document)
{
    GwViewState state = gw_document_view_state(document);
    state.layers = gw_preferences_layers(self->problem);
    gw_document_set_view_state(document, state);
    g_signal_connect_object(document, "closed", G_CALLBACK(document_closed), self, G_CONNECT_SWAPPED);
    gtk_notebook_append_page(self->notebook, g_object_new(GW_TYPE_DOCUMENT_VIEW, "document", document, NULL),
                             g_object_new(GW_TYPE_TAB, "document", document, NULL));
    g_list_store_append(self->documents, document);
}

static void document_closed(GwPage *self, GwDocument *document)
{
    if (gtk_notebook_get_n_pages(self->notebook) == 1) {
        g_autoptr(GwDocument) blank = gw_document_new_blank(self->problem);
        append_document(self, blank);
    }
    remove_document(self, document);
    gtk_widget_grab_focus(GTK_WIDGET(gw_page_front(self)));
    front_changed(self);
}

GwDocumentView *gw_page_show(GwPage *self, GwDocument *document)
{
    GwDocumentView *previous = view_at(self, gtk_notebook_get_current_page(self->notebook));
    const gboolean is_new = index_of(self, document) < 0;
    if (is_new)
        append_document(self, document);
    gw_notebook_show(self->notebook, index_of(self, document));
    if (is_new && previous != NULL && gw_document_view_is_spare(previous))
        remove_document(self, gw_pane_document(previous));
    gtk_notebook_set_show_tabs(self->notebook, gtk_notebook_get_n_pages(self->notebook) > 1);
    GwDocumentView *view = view_at(self, index_of(self, document));
    gtk_widget_grab_focus(GTK_WIDGET(view));
    return view;
}

GwDocumentView *gw_page_front(GwPage *self)
{
    GwDocumentView *front = view_at(self, gtk_notebook_get_current_page(self->notebook));
    if (front != NULL)
        return front;
    g_autoptr(GwDocument) example = gw_example_open(&gw_page_kind_for(self->problem)->examples[0]);
    return gw_page_show(self, example);
}

GListModel *gw_page_documents(GwPage *self)
{
    return G_LIST_MODEL(self->documents);
}

/* A failure that a whole check found opens as a document of its own. */
static void solution_finished(GwPage *self, const GwFinding *finding)
{
    if (finding->document != NULL || finding->report == NULL || finding->report->outcome.input == NULL)
        return;
    g_autoptr(GwDocument) document =
        gw_document_new(gw_scenario_copy(finding->report->outcome.input), _("Counterexample"));
    GwDocumentView *view = gw_page_show(self, document);
    GwViewState state = gw_document_view_state(document);
    state.layers = gw_problem_default_layers(self->problem);
    gw_document_set_view_state(document, state);
    gw_panel_add_tab(gw_document_view_panel(view), _("Program"),
                     gw_program_pane_new(document, self->solution, finding));
    gtk_widget_activate_action(GTK_WIDGET(self), "win.show-document", "u", gw_document_number(document));
}

GwCheckDialog *gw_page_show_check_dialog(GwPage *self)
{
    if (self->check_dialog == NULL)
        g_set_weak_pointer(
            &self->check_dialog,
            gw_check_dialog_new(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), self->solution));
    gtk_window_present(GTK_WINDOW(self->check_dialog));
    return self->check_dialog;
}

GwPage *gw_page_new(const GwProblem *problem)
{
    GwPage *self = g_object_new(GW_TYPE_PAGE, NULL);
    self->problem = problem;
    self->solution = gw_solution_new(problem);
    /* After the dialog has got out of the way. */
    g_signal_connect_object(self->solution, "finished", G_CALLBACK(solution_finished), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    return self;
}

static void gw_page_dispose(GObject *object)
{
    GwPage *self = GW_PAGE(object);
    g_clear_weak_pointer(&self->check_dialog);
    g_clear_object(&self->solution);
    g_clear_object(&self->documents);
    G_OBJECT_CLASS(gw_page_parent_class)->dispose(object);
}

static void gw_page_class_init(GwPageClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gw_page_dispose;
    front_changed_signal =
        g_signal_new("front-changed", GW_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void gw_page_init(GwPage *self)
{
    self->documents = g_list_store_new(GW_TYPE_DOCUMENT);
    self->notebook =
        g_object_new(GTK_TYPE_NOTEBOOK, "show-border", FALSE, "show-tabs", FALSE, "scrollable", TRUE, NULL);
    g_signal_connect_swapped(self->notebook, "notify::page", G_CALLBACK(front_changed), self);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->notebook));
}
