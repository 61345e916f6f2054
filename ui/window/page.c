#include "ui/window/page.h"

#include "ui/dialogs/closing.h"
#include "ui/dialogs/proof-dialog.h"
#include "ui/document/export-choices.h"
#include "ui/problems/page-kind.h"
#include "ui/problems/problem-pane.h"
#include "ui/solution/solution-pane.h"
#include "ui/widgets/widgets.h"
#include "ui/work/preferences.h"

enum { STATEMENT_WIDTH = 420 };

/* Of the page, the most that the editor starts with. */
static const double editor_share = 0.52;

struct _GwPage {
    GtkBox parent;
    const GwProblem *problem;
    AdwTabView *tabs;
    GtkWidget *tab_bar;
    GtkPaned *split;
    const char *side_key; /* of the pane that is open; interned */
    GData *widths;        /* of each pane, as the user left it */
    GListStore *documents;
    GwSolution *solution;
    GwChecker *checker;
    GwFollower *follower;
    gboolean presenting, shows_solution;
    GtkStack *side;
    GwSolutionPane *solution_pane; /* NULL until it is first shown */
    guint example;                 /* the number of the document that it started with */
};

G_DEFINE_FINAL_TYPE(GwPage, gw_page, GTK_TYPE_BOX)

static guint front_changed_signal;

/* NULL past the last. */
static GwDocumentView *view_at(GwPage *self, int index)
{
    return index < adw_tab_view_get_n_pages(self->tabs)
               ? GW_DOCUMENT_VIEW(adw_tab_page_get_child(adw_tab_view_get_nth_page(self->tabs, index)))
               : NULL;
}

static GwDocumentView *selected_view(GwPage *self)
{
    AdwTabPage *tab = adw_tab_view_get_selected_page(self->tabs);
    return tab != NULL ? GW_DOCUMENT_VIEW(adw_tab_page_get_child(tab)) : NULL;
}

static int index_of(GwPage *self, GwDocument *document)
{
    guint index = 0;
    return g_list_store_find(self->documents, document, &index) ? (int)index : -1;
}

static void front_changed(GwPage *self)
{
    if (self->documents == NULL || selected_view(self) == NULL)
        return;
    gtk_widget_set_visible(self->tab_bar, !self->presenting && adw_tab_view_get_n_pages(self->tabs) > 1);
    gw_canvas_set_beside_editor(gw_document_view_canvas(selected_view(self)), self->shows_solution);
    gw_follower_set_document(self->follower, gw_pane_document(gw_page_front(self)));
    g_signal_emit(self, front_changed_signal, 0);
}

static void tab_selected(GwPage *self)
{
    if (selected_view(self) != NULL &&
        (gw_widget_holds_focus(self->tabs) || gw_widget_holds_focus(self->tab_bar)))
        gtk_widget_grab_focus(GTK_WIDGET(selected_view(self)));
    front_changed(self);
}

static void remove_document(GwPage *self, GwDocument *document)
{
    const int index = index_of(self, document);
    AdwTabPage *tab = adw_tab_view_get_nth_page(self->tabs, index);
    g_signal_handlers_disconnect_by_data(document, self);
    g_list_store_remove(self->documents, (guint)index);
    G_GNUC_UNUSED g_auto(GwStillness) still = gw_stillness();
    adw_tab_view_close_page(self->tabs, tab);
}

/* A tab goes only once its document has closed, and the user may yet refuse that. */
static gboolean close_requested(GwPage *self, AdwTabPage *tab)
{
    g_autoptr(GwDocument) document = g_object_ref(gw_pane_document(adw_tab_page_get_child(tab)));
    const gboolean is_closed = index_of(self, document) < 0;
    adw_tab_view_close_page_finish(self->tabs, tab, is_closed);
    if (!is_closed)
        gw_close_work(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), document);
    return GDK_EVENT_STOP;
}

static void reordered(GwPage *self)
{
    g_autoptr(GPtrArray) documents = g_ptr_array_new();
    for (int i = 0; view_at(self, i) != NULL; i++)
        g_ptr_array_add(documents, gw_pane_document(view_at(self, i)));
    g_list_store_splice(self->documents, 0, g_list_model_get_n_items(G_LIST_MODEL(self->documents)),
                        documents->pdata, documents->len);
}

/* For a tab that is dropped outside the window. */
static AdwTabView *keep_here(GwPage *self)
{
    return self->tabs;
}

static void name_tab(gpointer tab, GwChanges changes)
{
    GwDocument *document = gw_pane_document(adw_tab_page_get_child(tab));
    g_autofree char *title = gw_work_title(document);
    g_autofree char *name = g_markup_escape_text(gw_work_name(document), -1);
    adw_tab_page_set_title(tab, title);
    adw_tab_page_set_tooltip(tab, name);
}

static void document_closed(GwPage *self, GwDocument *document);

static void append_document(GwPage *self, GwDocument *document)
{
    GwViewState state = gw_document_view_state(document);
    if (!gw_document_export_choices(document)->is_restored)
        state.layers = gw_preferences_layers(self->problem);
    gw_document_set_view_state(document, state);
    g_signal_connect_object(document, "closed", G_CALLBACK(document_closed), self, G_CONNECT_SWAPPED);
    g_list_store_append(self->documents, document);
    G_GNUC_UNUSED g_auto(GwStillness) still = gw_stillness();
    gw_document_watch(
        document, name_tab,
        adw_tab_view_append(self->tabs, g_object_new(GW_TYPE_DOCUMENT_VIEW, "document", document, NULL)));
}

static void document_closed(GwPage *self, GwDocument *document)
{
    if (view_at(self, 1) == NULL) {
        g_autoptr(GwDocument) blank = gw_document_new_blank(self->problem);
        append_document(self, blank);
    }
    remove_document(self, document);
    gtk_widget_grab_focus(GTK_WIDGET(gw_page_front(self)));
    front_changed(self);
}

GwDocumentView *gw_page_show(GwPage *self, GwDocument *document)
{
    GwDocumentView *previous = selected_view(self);
    const gboolean is_new = index_of(self, document) < 0;
    if (is_new)
        append_document(self, document);
    /* Hiding the widget that has the focus makes GTK move it on a frame later, wherever it is by then. */
    if (gw_widget_holds_focus(self->tabs))
        gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(self)), NULL);
    adw_tab_view_set_selected_page(self->tabs,
                                   adw_tab_view_get_nth_page(self->tabs, index_of(self, document)));
    if (is_new && previous != NULL && gw_document_view_is_spare(previous))
        remove_document(self, gw_pane_document(previous));
    front_changed(self);
    return view_at(self, index_of(self, document));
}

static GwDocumentView *show_example(GwPage *self)
{
    g_autoptr(GwDocument) example = gw_example_open(self->problem, 0);
    self->example = gw_work_number(example);
    return gw_page_show(self, example);
}

GwDocumentView *gw_page_front(GwPage *self)
{
    return selected_view(self) != NULL ? selected_view(self) : show_example(self);
}

const GwProblem *gw_page_problem(GwPage *self)
{
    return self->problem;
}

/* The example gives way to that of the new version, so that an edit to a sample shows. */
static gboolean carry_over(GwPage *self, int index)
{
    GwDocumentView *view = view_at(self, index);
    GwDocument *old = gw_pane_document(view);
    const gboolean is_example = gw_work_number(old) == self->example && gw_document_view_is_spare(view);
    g_autoptr(GwDocument) heir =
        is_example ? gw_example_open(self->problem, 0) : gw_document_carry_over(old, self->problem);
    if (heir == NULL)
        return FALSE;
    self->example = is_example ? gw_work_number(heir) : self->example;
    append_document(self, heir);
    AdwTabPage *tab = adw_tab_view_get_nth_page(self->tabs, index_of(self, heir));
    adw_tab_view_reorder_page(self->tabs, tab, index);
    if (view == selected_view(self))
        adw_tab_view_set_selected_page(self->tabs, tab);
    remove_document(self, old);
    return TRUE;
}

void gw_page_set_problem(GwPage *self, const GwProblem *problem)
{
    if (problem == self->problem)
        return;
    const gboolean was_live = gw_solution_state(self->solution) == GW_SOLUTION_LIVE;
    const gboolean had_focus = gw_widget_holds_focus(self->tabs);
    const GwProblem *before = self->problem;
    self->problem = problem;
    gw_checker_stop(self->checker);
    gw_checker_forget_failures(self->checker);
    gw_solution_set_problem(self->solution, problem);
    for (int i = 0; view_at(self, i) != NULL; i++) {
        GwDocument *document = gw_pane_document(view_at(self, i));
        if (gw_document_problem(document) == problem || carry_over(self, i) ||
            gw_document_problem(document) != before)
            continue;
        g_autofree char *sentence =
            g_strdup_printf(_("“%s” does not fit the problem any more, so its tab keeps the earlier rules."),
                            gw_work_name(document));
        gw_widget_notify(self, sentence);
    }
    /* The board that is put in front is one of this version. */
    int current = 0;
    while (view_at(self, current) != NULL &&
           gw_document_problem(gw_pane_document(view_at(self, current))) != problem)
        current++;
    if (view_at(self, current) == NULL)
        show_example(self);
    else if (gw_document_problem(gw_pane_document(gw_page_front(self))) != problem)
        gw_page_show(self, gw_pane_document(view_at(self, current)));
    if (had_focus)
        gtk_widget_grab_focus(GTK_WIDGET(gw_page_front(self)));
    GtkWidget *statement = gtk_stack_get_child_by_name(self->side, "problem");
    if (statement != NULL)
        gw_problem_pane_set_problem(statement, problem);
    front_changed(self);
    if (was_live)
        gw_solution_run(self->solution, NULL, NULL, NULL);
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
    const gboolean had_focus = gw_widget_holds_focus(self->tabs);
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

void gw_page_show_where(GwPage *self)
{
    const GwWhere *where = gw_locator_where(gw_checker_locator(self->checker));
    if (gw_checker_proof(self->checker) != NULL)
        gw_proof_dialog_show(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), self->checker);
    if (where == NULL || where->step < 0)
        return;
    const int step = where->blame.part != NULL && where->step == 0 ? GW_INSIDE_OPENING : where->step;
    gw_checker_show_failure(self->checker, 0);
    gw_document_look_inside(gw_pane_document(gw_page_front(self)), step);
    gtk_widget_grab_focus(GTK_WIDGET(gw_page_front(self)));
}

void gw_page_mend(GwPage *self)
{
    if (self->shows_solution && !self->presenting)
        gw_solution_pane_mend(self->solution_pane);
}

GwSolution *gw_page_solution(GwPage *self)
{
    return self->solution;
}

GwChecker *gw_page_checker(GwPage *self)
{
    return self->checker;
}

/* Each pane has a width of its own, and the code has another on stage. */
static void size_side_pane(GwPage *self, const char *name)
{
    const char *key = g_intern_string(self->presenting ? gw_phrase("%s on stage", name).text : name);
    if (key == self->side_key)
        return;
    if (self->side_key != NULL)
        g_datalist_set_data(&self->widths, self->side_key,
                            GINT_TO_POINTER(gtk_paned_get_position(self->split)));
    self->side_key = key;
    int window = 0;
    gtk_window_get_default_size(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), &window, &(int){0});
    const int most =
        (int)(editor_share *
              MAX(gtk_widget_get_width(GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(self)))), window));
    const int usual =
        !g_str_equal(name, "solution") ? STATEMENT_WIDTH : gw_solution_pane_wanted_width(self->solution_pane);
    const int kept = GPOINTER_TO_INT(g_datalist_get_data(&self->widths, key));
    gtk_paned_set_position(self->split, kept > 0 ? kept : MIN(usual, most));
}

void gw_page_set_side_pane(GwPage *self, const char *name, gboolean presenting)
{
    self->presenting = presenting;
    self->shows_solution = g_str_equal(name, "solution");
    if (self->shows_solution && self->solution_pane == NULL) {
        self->solution_pane = gw_solution_pane_new(self->solution, self->checker, self->follower);
        gtk_stack_add_named(self->side, GTK_WIDGET(self->solution_pane), name);
    }
    if (g_str_equal(name, "problem") && gtk_stack_get_child_by_name(self->side, name) == NULL)
        gtk_stack_add_named(self->side, gw_problem_pane_new(self->problem), name);
    GtkWidget *pane = gtk_stack_get_child_by_name(self->side, name);
    if (self->solution_pane != NULL)
        gw_solution_pane_set_presenting(self->solution_pane, presenting);
    if (pane != gtk_stack_get_visible_child(self->side) && gw_widget_holds_focus(self->side))
        gtk_widget_grab_focus(GTK_WIDGET(gw_page_front(self)));
    gtk_widget_set_visible(GTK_WIDGET(self->side), pane != NULL);
    front_changed(self);
    if (pane == NULL)
        return;
    gtk_stack_set_visible_child(self->side, pane);
    size_side_pane(self, name);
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
    g_datalist_clear(&self->widths);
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
    GW_BIND_CHILDREN(GTK_WIDGET_CLASS(class), GwPage, tabs, tab_bar, split, side);
    gtk_widget_class_bind_template_callback(GTK_WIDGET_CLASS(class), close_requested);
    gtk_widget_class_bind_template_callback(GTK_WIDGET_CLASS(class), reordered);
    gtk_widget_class_bind_template_callback(GTK_WIDGET_CLASS(class), keep_here);
    gtk_widget_class_bind_template_callback(GTK_WIDGET_CLASS(class), tab_selected);
    front_changed_signal = GW_SIGNAL_NEW(class, "front-changed", 0);
}

static void gw_page_init(GwPage *self)
{
    self->documents = g_list_store_new(GW_TYPE_DOCUMENT);
    gtk_widget_init_template(GTK_WIDGET(self));
}
