#include "ui/window/page.h"

#include "ui/document/export-choices.h"
#include "ui/problems/page-kind.h"
#include "ui/problems/problem-pane.h"
#include "ui/solution/solution-pane.h"
#include "ui/widgets/widgets.h"
#include "ui/window/tab.h"
#include "ui/work/preferences.h"

struct _GwPage {
    GtkBox parent;
    const GwProblem *problem;
    GtkNotebook *notebook;
    GListStore *documents;
    GwSolution *solution;
    GwChecker *checker;
    GwFollower *follower;
    GtkStack *side;
    GwSolutionPane *solution_pane; /* NULL until it is first shown */
    guint example;                 /* the number of the document that it started with */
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
    if (self->documents == NULL || gtk_notebook_get_current_page(self->notebook) < 0)
        return;
    gw_follower_set_document(self->follower, gw_pane_document(gw_page_front(self)));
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
    if (!gw_document_export_choices(document)->is_restored)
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
    front_changed(self);
    return view_at(self, index_of(self, document));
}

GwDocumentView *gw_page_front(GwPage *self)
{
    GwDocumentView *front = view_at(self, gtk_notebook_get_current_page(self->notebook));
    if (front != NULL)
        return front;
    g_autoptr(GwDocument) example = gw_example_open(&gw_page_kind_for(self->problem)->examples[0]);
    self->example = gw_work_number(example);
    return gw_page_show(self, example);
}

GListModel *gw_page_documents(GwPage *self)
{
    return G_LIST_MODEL(self->documents);
}

gboolean gw_page_is_untouched(GwPage *self)
{
    GwDocumentView *first = view_at(self, 0);
    return first == NULL ||
           (view_at(self, 1) == NULL && gw_work_number(gw_pane_document(first)) == self->example &&
            gw_document_view_is_spare(first));
}

/* The tab that holds the same input will do. The keyboard stays where it is, since the user may be typing. */
static void show_finding(GwPage *self, GwDocument *finding)
{
    const GwViewState wanted = gw_document_view_state(finding);
    GwDocument *document = finding;
    for (int i = 0; view_at(self, i) != NULL; i++)
        if (gw_scenario_equal(gw_document_scenario(gw_pane_document(view_at(self, i))),
                              gw_document_scenario(finding)))
            document = gw_pane_document(view_at(self, i));
    const gboolean had_focus = gw_widget_holds_focus(self->notebook);
    GwDocumentView *view = gw_page_show(self, document);
    GwViewState state = gw_document_view_state(document);
    state.case_index = wanted.case_index;
    state.focus = wanted.focus;
    state.selected = wanted.selected;
    state.step = GW_STEP_RESULT;
    state.on_show = GW_SHOWS_LIVE;
    gw_document_set_view_state(document, state);
    if (had_focus)
        gtk_widget_grab_focus(GTK_WIDGET(view));
}

GwSolution *gw_page_solution(GwPage *self)
{
    return self->solution;
}

GwChecker *gw_page_checker(GwPage *self)
{
    return self->checker;
}

void gw_page_set_side_pane(GwPage *self, const char *name)
{
    if (g_str_equal(name, "solution") && self->solution_pane == NULL) {
        self->solution_pane = gw_solution_pane_new(self->solution, self->checker, self->follower);
        gtk_stack_add_named(self->side, GTK_WIDGET(self->solution_pane), name);
    }
    if (g_str_equal(name, "problem") && gtk_stack_get_child_by_name(self->side, name) == NULL)
        gtk_stack_add_named(self->side, gw_problem_pane_new(self->problem), name);
    GtkWidget *pane = gtk_stack_get_child_by_name(self->side, name);
    if (pane != gtk_stack_get_visible_child(self->side) && gw_widget_holds_focus(self->side))
        gtk_widget_grab_focus(GTK_WIDGET(gw_page_front(self)));
    gtk_widget_set_visible(GTK_WIDGET(self->side), pane != NULL);
    if (pane != NULL)
        gtk_stack_set_visible_child(self->side, pane);
}

void gw_page_focus_side_pane(GwPage *self)
{
    if (gtk_widget_get_visible(GTK_WIDGET(self->side)))
        gtk_widget_grab_focus(gtk_stack_get_visible_child(self->side));
}

GwSourceFile *gw_page_front_source(GwPage *self)
{
    return self->solution_pane != NULL ? gw_solution_pane_front(self->solution_pane) : NULL;
}

void gw_page_show_source(GwPage *self, GwSourceFile *source)
{
    if (self->solution_pane != NULL)
        gw_solution_pane_show(self->solution_pane, source, 0);
}

gboolean gw_page_is_editing(GwPage *self)
{
    return gw_page_front_source(self) != NULL && gw_widget_holds_focus(self->solution_pane);
}

GwPage *gw_page_new(const GwProblem *problem)
{
    GwPage *self = g_object_new(GW_TYPE_PAGE, NULL);
    self->problem = problem;
    self->solution = gw_solution_new(problem);
    self->checker = gw_checker_new(self->solution);
    self->follower = gw_follower_new(self->solution);
    g_signal_connect_object(self->checker, "showing", G_CALLBACK(show_finding), self, G_CONNECT_SWAPPED);
    return self;
}

static void gw_page_dispose(GObject *object)
{
    GwPage *self = GW_PAGE(object);
    g_clear_object(&self->checker);
    g_clear_object(&self->follower);
    g_clear_object(&self->solution);
    g_clear_object(&self->documents);
    G_OBJECT_CLASS(gw_page_parent_class)->dispose(object);
}

static void gw_page_class_init(GwPageClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gw_page_dispose;
    gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(class), GW_RESOURCE("ui/page.ui"));
    gtk_widget_class_bind_template_child(GTK_WIDGET_CLASS(class), GwPage, notebook);
    gtk_widget_class_bind_template_child(GTK_WIDGET_CLASS(class), GwPage, side);
    gtk_widget_class_bind_template_callback(GTK_WIDGET_CLASS(class), front_changed);
    front_changed_signal = GW_SIGNAL_NEW(class, "front-changed", 0);
}

static void gw_page_init(GwPage *self)
{
    self->documents = g_list_store_new(GW_TYPE_DOCUMENT);
    gtk_widget_init_template(GTK_WIDGET(self));
}
