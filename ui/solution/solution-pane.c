#include "ui/solution/solution-pane.h"

#include "core/base/error.h"
#include "core/source/starters.h"
#include "ui/solution/options.h"
#include "ui/solution/results.h"
#include "ui/solution/source-editor.h"
#include "ui/solution/variables.h"
#include "ui/widgets/widgets.h"

/* Of the height, what the editor starts with. */
static const double editor_share = 0.6;

enum { COLUMNS = 72, GUTTER = 76 };

struct _GwSolutionPane {
    GtkBox parent;
    GwSolution *solution; /* NULL once it is going */
    GwChecker *checker;
    GwFollower *follower;
    int revealed_step;
    gboolean has_revealed_where;
    GtkMenuButton *files, *options, *starters;
    gboolean presenting;
    GtkWidget *bar, *name, *run, *check, *stop, *program_row, *split, *welcome, *wants, *report;
    GtkSpinButton *program;
    GtkNotebook *editors;
    GwResults *results;
    GwVariables *variables;
};

G_DEFINE_FINAL_TYPE(GwSolutionPane, gw_solution_pane, GTK_TYPE_BOX)

/* NULL past the last. */
static GwSourceEditor *editor_at(GwSolutionPane *self, int index)
{
    return index >= 0 ? GW_SOURCE_EDITOR(gtk_notebook_get_nth_page(self->editors, index)) : NULL;
}

static GwSourceEditor *front_editor(GwSolutionPane *self)
{
    return editor_at(self, gtk_notebook_get_current_page(self->editors));
}

GwSourceFile *gw_solution_pane_front(GwSolutionPane *self)
{
    return front_editor(self) != NULL ? gw_source_editor_source(front_editor(self)) : NULL;
}

/* Takes NULL, and then gives it. */
static GwSourceEditor *editor_of(GwSolutionPane *self, GwSourceFile *source)
{
    int index = 0;
    while (editor_at(self, index) != NULL && gw_source_editor_source(editor_at(self, index)) != source)
        index++;
    return editor_at(self, index);
}

static void reveal(GwSolutionPane *self, GwSourceEditor *editor, int line)
{
    gtk_notebook_set_current_page(self->editors, gtk_notebook_page_num(self->editors, GTK_WIDGET(editor)));
    gw_source_editor_reveal(editor, line);
}

/* A new recording at the same step must not scroll the editor away from what is being typed. */
static void show_step(GwSolutionPane *self)
{
    GwDocument *document = self->solution != NULL ? gw_follower_document(self->follower) : NULL;
    if (document == NULL)
        return;
    const GwInside *inside = gw_document_inside(document);
    const int step = gw_document_view_state(document).step;
    const GwSourceLine line = inside != NULL ? gw_inside_line(inside, step) : GW_NO_LINE;
    GwSourceEditor *editor =
        inside != NULL ? editor_of(self, gw_solution_find_source(self->solution, inside->recording->snapshot,
                                                                 line.source))
                       : NULL;
    for (int i = 0; editor_at(self, i) != NULL; i++)
        gw_source_editor_mark_step(editor_at(self, i), editor_at(self, i) == editor ? line.number : 0);

    const gboolean is_awake = gw_document_query(document)->story == &gw_story_inside;
    const gboolean has_moved = step != self->revealed_step;
    gtk_widget_set_visible(GTK_WIDGET(self->variables), is_awake);
    gw_variables_show(self->variables, inside, step);
    if (editor != NULL || !is_awake)
        self->revealed_step = is_awake ? step : GW_STEP_RESULT;
    if (editor != NULL && has_moved)
        reveal(self, editor, line.number);
}

static void go_to_next_run(GwSolutionPane *self, int number, GwSourceEditor *editor)
{
    GwDocument *document = gw_follower_document(self->follower);
    const GwInside *inside = gw_document_inside(document);
    const int now = gw_document_view_state(document).step;
    const int step =
        gw_inside_next_run(inside, (GwSourceLine){gw_inside_line(inside, now).source, number}, now);
    if (step >= 0)
        gw_document_show_step(document, step);
    else
        gw_widget_notify(self, gw_phrase(_("No step runs line %d."), number).text);
}

static void reveal_where(GwSolutionPane *self)
{
    GwLocator *locator = gw_checker_locator(self->checker);
    GwSourceEditor *editor = editor_of(self, gw_locator_source(locator));
    const gboolean is_new = editor != NULL && !self->has_revealed_where;
    self->has_revealed_where = gw_locator_where(locator) != NULL;
    if (is_new)
        reveal(self, editor, gw_locator_where(locator)->line.number);
}

void gw_solution_pane_mend(GwSolutionPane *self)
{
    GwLocator *locator = gw_checker_locator(self->checker);
    if (gw_locator_state(locator) == GW_LOCATOR_OFFERS_MEND) {
        gw_locator_show_mend(locator);
    } else if (gw_locator_state(locator) == GW_LOCATOR_SHOWS_MEND) {
        const GwWhere *where = gw_locator_where(locator);
        GwSourceEditor *editor = editor_of(self, gw_locator_source(locator));
        reveal(self, editor, where->line.number);
        gw_source_editor_replace_line(editor, where->line.number, where->mended_line);
    }
}

static void update(GwSolutionPane *self)
{
    if (self->solution == NULL)
        return;
    const GwSubmission *choices = gw_solution_choices(self->solution);
    GwSourceFile *front = gw_solution_pane_front(self);
    g_autofree char *title = choices->command != NULL ? g_strdup(choices->command)
                             : front != NULL          ? gw_work_title(front)
                                                      : g_strdup(_("No source"));
    gw_label_show(self->name, title);
    for (int i = 0; editor_at(self, i) != NULL; i++) {
        g_autofree char *tab = gw_work_title(gw_source_editor_source(editor_at(self, i)));
        gw_label_show(gtk_notebook_get_tab_label(self->editors, GTK_WIDGET(editor_at(self, i))), tab);
    }
    gtk_notebook_set_show_tabs(self->editors, editor_at(self, 1) != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->editors), front != NULL);
    gtk_widget_set_visible(self->welcome, front == NULL);
    gtk_widget_set_visible(self->report, gw_solution_can_run(self->solution) && !self->presenting);
    gtk_widget_set_visible(self->run, gw_solution_can_run(self->solution));
    gtk_widget_set_visible(self->check,
                           gw_solution_can_run(self->solution) && !gw_checker_is_busy(self->checker));
    gtk_widget_set_visible(self->stop, gw_checker_is_busy(self->checker));
    gtk_widget_set_visible(self->program_row,
                           choices->program > 0 || g_error_matches(gw_solution_error(self->solution),
                                                                   GW_ERROR, GW_ERROR_AMBIGUOUS));
    gw_spin_show(self->program, choices->program);
    show_step(self);
    reveal_where(self);
}

void gw_solution_pane_set_presenting(GwSolutionPane *self, gboolean presenting)
{
    self->presenting = presenting;
    /* A presenter's keys must reach the board, and not change the code. */
    gtk_widget_set_can_focus(GTK_WIDGET(self), !presenting);
    gtk_widget_set_visible(self->bar, !presenting);
    update(self);
}

int gw_solution_pane_wanted_width(GwSolutionPane *self)
{
    GtkWidget *sample =
        g_object_new(GTK_TYPE_LABEL, "css-classes", (const char *[]){"editor", "monospace", NULL}, NULL);
    g_autofree char *line = g_strnfill(COLUMNS, '0');
    gtk_label_set_text(GTK_LABEL(sample), line);
    gtk_box_append(GTK_BOX(self), sample);
    int width = 0;
    gtk_widget_measure(sample, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
    gtk_box_remove(GTK_BOX(self), sample);
    return width + GUTTER;
}

static void program_chosen(GwSolutionPane *self)
{
    if (self->solution == NULL)
        return;
    GwSubmission choices = *gw_solution_choices(self->solution);
    if (choices.program == gtk_spin_button_get_value_as_int(self->program))
        return;
    choices.program = gtk_spin_button_get_value_as_int(self->program);
    gw_solution_set_choices(self->solution, &choices);
}

static void sources_changed(GwSolutionPane *self, guint position, guint removed, guint added)
{
    for (guint i = 0; i < removed; i++)
        gtk_notebook_remove_page(self->editors, (int)position);
    for (guint i = position; i < position + added; i++) {
        g_autoptr(GwSourceFile) source = g_list_model_get_item(gw_solution_sources(self->solution), i);
        GtkWidget *editor = gw_source_editor_new(source);
        g_signal_connect_object(editor, "line-chosen", G_CALLBACK(go_to_next_run), self, G_CONNECT_SWAPPED);
        gtk_notebook_insert_page(self->editors, editor, gtk_label_new(NULL), (int)i);
    }
    update(self);
}

void gw_solution_pane_show(GwSolutionPane *self, GwSourceFile *source, int line)
{
    for (int i = 0; editor_at(self, i) != NULL; i++) {
        if (gw_source_editor_source(editor_at(self, i)) != source)
            continue;
        gtk_notebook_set_current_page(self->editors, i);
        if (line > 0)
            gw_source_editor_go_to(editor_at(self, i), line);
    }
}

static void marked(GwSolutionPane *self, const GArray *marks)
{
    for (int i = 0; editor_at(self, i) != NULL; i++)
        gw_source_editor_set_marks(editor_at(self, i), marks);
}

static void go_to(GtkWidget *pane, const char *action, GVariant *place)
{
    GwSolutionPane *self = GW_SOLUTION_PANE(pane);
    const char *wanted = NULL;
    int line = 0;
    g_variant_get(place, "(^&ayi)", &wanted, &line);
    for (int i = 0; editor_at(self, i) != NULL; i++) {
        g_autofree char *path = gw_source_file_path(gw_source_editor_source(editor_at(self, i)));
        if (g_str_equal(path, wanted))
            gw_solution_pane_show(self, gw_source_editor_source(editor_at(self, i)), line);
    }
}

static void supply(GtkWidget *pane, const char *action, GVariant *names)
{
    GwSolution *solution = GW_SOLUTION_PANE(pane)->solution;
    GwCheck terms = gw_solution_terms(solution);
    const char *input = NULL;
    const char *output = NULL;
    g_variant_get(names, "(&s&s)", &input, &output);
    terms.files = (GwFileNames){*input != '\0' ? input : terms.files.input,
                                *output != '\0' ? output : terms.files.output};
    gw_solution_set_terms(solution, terms);
}

static void fill_starters(GwSolutionPane *self, GMenu *menu)
{
    static const char *const languages[] = {"python",     "c++",    "java", "c",
                                            "javascript", "kotlin", "go",   "rust"};
    for (gsize i = 0; i < G_N_ELEMENTS(languages); i++) {
        const GwLanguage *language = gw_language_find(languages[i]);
        if (gw_starter(gw_solution_terms(self->solution).problem, language, FALSE, NULL) != NULL)
            g_menu_append(menu, language->name, gw_phrase("win.new-solution::%s", languages[i]).text);
    }
}

static void make_popup(GtkMenuButton *button, gpointer pane)
{
    GwSolutionPane *self = pane;
    if (gtk_menu_button_get_popover(button) != NULL)
        return;
    if (button == self->options) {
        gtk_menu_button_set_popover(button, g_object_new(GTK_TYPE_POPOVER, "has-arrow", FALSE, "child",
                                                         gw_solution_options_new(self->solution), NULL));
        return;
    }
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(GW_RESOURCE("ui/menus.ui"));
    fill_starters(self, G_MENU(gtk_builder_get_object(builder, "starters")));
    gtk_menu_button_set_menu_model(
        button, G_MENU_MODEL(gtk_builder_get_object(builder, button == self->files ? "source" : "starters")));
}

static gboolean grab_focus(GtkWidget *pane)
{
    GwSolutionPane *self = GW_SOLUTION_PANE(pane);
    return gtk_widget_grab_focus(front_editor(self) != NULL ? GTK_WIDGET(front_editor(self))
                                                            : GTK_WIDGET(self->starters));
}

/* Until the user moves the divider. */
static void share_height(GwSolutionPane *self)
{
    int room = 0;
    gboolean is_set = FALSE;
    g_object_get(self->split, "max-position", &room, "position-set", &is_set, NULL);
    if (!is_set && room < G_MAXINT && gtk_widget_get_visible(self->report))
        gtk_paned_set_position(GTK_PANED(self->split),
                               (int)(editor_share * gtk_widget_get_height(self->split)));
}

GwSolutionPane *gw_solution_pane_new(GwSolution *solution, GwChecker *checker, GwFollower *follower)
{
    GwSolutionPane *self = g_object_new(GW_TYPE_SOLUTION_PANE, NULL);
    GListModel *sources = gw_solution_sources(solution);
    self->solution = g_object_ref(solution);
    self->checker = g_object_ref(checker);
    self->follower = g_object_ref(follower);
    self->revealed_step = GW_STEP_RESULT;
    g_signal_connect_object(follower, "stepped", G_CALLBACK(show_step), self, G_CONNECT_SWAPPED);
    gtk_label_set_text(GTK_LABEL(self->wants), _(gw_solution_terms(solution).problem->runner->wants));
    g_signal_connect_object(sources, "items-changed", G_CALLBACK(sources_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(solution, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(checker, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    sources_changed(self, 0, 0, g_list_model_get_n_items(sources));
    gw_results_set_up(self->results, solution, checker, follower);
    return self;
}

static void gw_solution_pane_dispose(GObject *object)
{
    GwSolutionPane *self = GW_SOLUTION_PANE(object);
    if (self->solution != NULL)
        g_signal_handlers_disconnect_by_data(gw_solution_sources(self->solution), self);
    g_clear_object(&self->solution);
    g_clear_object(&self->checker);
    g_clear_object(&self->follower);
    G_OBJECT_CLASS(gw_solution_pane_parent_class)->dispose(object);
}

static void gw_solution_pane_class_init(GwSolutionPaneClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(GW_TYPE_RESULTS);
    g_type_ensure(GW_TYPE_VARIABLES);
    G_OBJECT_CLASS(class)->dispose = gw_solution_pane_dispose;
    gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE("ui/solution-pane.ui"));
    GW_BIND_CHILDREN(widget_class, GwSolutionPane, files, options, starters, name, run, check, stop,
                     program_row);
    gtk_widget_class_bind_template_child(widget_class, GwSolutionPane, variables);
    GW_BIND_CHILDREN(widget_class, GwSolutionPane, program, split, welcome, wants, editors, report, results,
                     bar);
    gtk_widget_class_bind_template_callback(widget_class, update);
    gtk_widget_class_bind_template_callback(widget_class, program_chosen);
    gtk_widget_class_bind_template_callback(widget_class, marked);
    widget_class->grab_focus = grab_focus;
    gtk_widget_class_install_action(widget_class, "solution.go-to", "(ayi)", go_to);
    gtk_widget_class_install_action(widget_class, "solution.supply", "(ss)", supply);
}

static void gw_solution_pane_init(GwSolutionPane *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_menu_button_set_create_popup_func(self->files, make_popup, self, NULL);
    gtk_menu_button_set_create_popup_func(self->options, make_popup, self, NULL);
    gtk_menu_button_set_create_popup_func(self->starters, make_popup, self, NULL);
    g_signal_connect_swapped(self->split, "notify::max-position", G_CALLBACK(share_height), self);
}
