#include "ui/dialogs/check-dialog.h"

#include "core/base/error.h"
#include "core/formats/judge-text.h"
#include "core/judge/report.h"
#include "core/run/languages.h"
#include "ui/solution/program-pane.h"
#include "ui/widgets/ask.h"
#include "ui/widgets/widgets.h"

enum { PROGRESS_MILLISECONDS = 80 };

/* A check on its way, with its own copy of everything that its thread reads. */
typedef struct {
    GwCheck check;
    GwSubmission submission;
    GPtrArray *inputs;
    GwDocument *document; /* the one that it is run on; NULL for a whole check */
    GwReport report;
    gint phase, runs, percent;
} Checking;

struct _GwCheckDialog {
    GtkWindow parent;
    GwWindow *window;
    const GwProblem *problem;
    GStrv sources;
    GPtrArray *failures; /* of GwScenario, the newest first */

    GtkWidget *form, *choose, *language, *command, *time, *extra_time, *wall, *memory, *output, *budget;
    GtkWidget *check, *stop, *progress, *verdict, *summary, *console;
    GtkTextBuffer *evidence;

    GwJob *job;
    Checking *checking;
    guint timer;
};

G_DEFINE_FINAL_TYPE(GwCheckDialog, gw_check_dialog, GTK_TYPE_WINDOW)

static void note_progress(GwCheckProgress progress, gpointer data)
{
    Checking *checking = data;
    g_atomic_int_set(&checking->phase, (int)progress.phase);
    g_atomic_int_set(&checking->runs, progress.runs);
    g_atomic_int_set(&checking->percent, progress.percent);
}

static void check_work(gpointer data, const GwCancel *cancel, GError **error)
{
    Checking *checking = data;
    checking->check.cancel = cancel;
    g_autoptr(GwProgram) program = gw_check_build(&checking->check, &checking->submission, error);
    if (program != NULL)
        gw_check_run(&checking->check, program, &checking->report, error);
}

static void checking_free(gpointer data)
{
    Checking *checking = data;
    g_strfreev(checking->submission.sources);
    g_free(checking->submission.command);
    g_ptr_array_unref(checking->inputs);
    g_clear_object(&checking->document);
    gw_report_clear(&checking->report);
    g_free(checking);
}

static gboolean show_progress(gpointer data)
{
    GwCheckDialog *self = data;
    Checking *checking = self->checking;
    const GwCheckProgress progress = {(GwPhase)g_atomic_int_get(&checking->phase),
                                      g_atomic_int_get(&checking->runs),
                                      g_atomic_int_get(&checking->percent)};
    gtk_progress_bar_set_text(GTK_PROGRESS_BAR(self->progress), gw_progress_describe(progress).text);
    if (progress.phase == GW_PHASE_TRYING)
        gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->progress), progress.percent / 100.0);
    else
        gtk_progress_bar_pulse(GTK_PROGRESS_BAR(self->progress));
    return G_SOURCE_CONTINUE;
}

static const char *typed_command(GwCheckDialog *self)
{
    const char *text = gtk_editable_get_text(GTK_EDITABLE(self->command));
    return *text != '\0' ? text : NULL;
}

static void update_controls(GwCheckDialog *self)
{
    const gboolean busy = self->job != NULL;
    gtk_widget_set_sensitive(self->form, !busy);
    gtk_widget_set_sensitive(self->check, self->sources != NULL || typed_command(self) != NULL);
    gtk_widget_set_visible(self->check, !busy);
    gtk_widget_set_visible(self->stop, busy);
    gtk_widget_set_opacity(self->progress, busy);
}

static void say(GwCheckDialog *self, const char *verdict, const char *summary, const char *evidence)
{
    gtk_label_set_text(GTK_LABEL(self->verdict), verdict);
    gtk_label_set_text(GTK_LABEL(self->summary), summary);
    gtk_text_buffer_set_text(self->evidence, evidence, -1);
}

static void remember_failure(GwCheckDialog *self, const GwScenario *input)
{
    guint index = 0;
    if (g_ptr_array_find_with_equal_func(self->failures, input, (GEqualFunc)gw_scenario_equal, &index))
        g_ptr_array_remove_index(self->failures, index);
    g_ptr_array_insert(self->failures, 0, gw_scenario_copy(input));
}

static void check_done(gpointer owner, gpointer data, const GError *error)
{
    GwCheckDialog *self = owner;
    const Checking *checking = data;
    const GwReport *report = &checking->report;
    g_clear_handle_id(&self->timer, g_source_remove);
    update_controls(self);
    gtk_widget_grab_focus(self->check);
    if (error != NULL) {
        say(self, _("No verdict"), error->message, "");
        return;
    }
    g_autofree char *summary = gw_report_summary(report);
    g_autofree char *evidence = gw_report_evidence(report, TRUE);
    say(self, gw_report_verdict(report).text, summary, evidence);
    if (report->outcome.input == NULL)
        return;

    /* The board has the rest of the story, so the dialog gets out of its way. */
    gtk_widget_hide(GTK_WIDGET(self));
    if (checking->document != NULL) {
        gw_program_pane_update(checking->document, checking->inputs->pdata[0], report);
        return;
    }
    remember_failure(self, report->outcome.input);
    gw_program_pane_open(self->window, self, report);
}

static int spin_value(GtkWidget *spin, int unit)
{
    gtk_spin_button_update(GTK_SPIN_BUTTON(spin));
    return (int)(gtk_spin_button_get_value(GTK_SPIN_BUTTON(spin)) * unit + 0.5);
}

/* Takes the inputs. */
static void start(GwCheckDialog *self, GPtrArray *inputs, GwDocument *document)
{
    static const GwJobKind kind = {check_work, check_done, checking_free};
    gtk_window_present(GTK_WINDOW(self));
    if (self->job != NULL || !gtk_widget_get_sensitive(self->check)) {
        g_ptr_array_unref(inputs);
        return;
    }
    Checking *checking = self->checking = g_new0(Checking, 1);
    checking->inputs = inputs;
    checking->document = document != NULL ? g_object_ref(document) : NULL;
    GwCheck *check = &checking->check;
    *check = gw_check_defaults(self->problem);
    checking->submission = (GwSubmission){g_strdupv(self->sources), g_strdup(typed_command(self)),
                                          gtk_drop_down_get_selected(GTK_DROP_DOWN(self->language))};
    check->limits = (GwLimits){spin_value(self->time, 1000), spin_value(self->wall, 1000),
                               spin_value(self->memory, 1), spin_value(self->output, 1)};
    check->extra_time = gtk_check_button_get_active(GTK_CHECK_BUTTON(self->extra_time));
    check->budget_ms = spin_value(self->budget, 1000);
    check->earlier = inputs;
    check->only_earlier = document != NULL;
    check->on_progress = note_progress;
    check->data = checking;

    gw_job_start(&self->job, &kind, self, checking);
    self->timer = g_timeout_add(PROGRESS_MILLISECONDS, show_progress, self);
    show_progress(self);
    say(self, "", "", "");
    update_controls(self);
    gtk_widget_grab_focus(self->stop);
}

static GPtrArray *inputs_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)gw_scenario_free);
}

void gw_check_dialog_start(GwCheckDialog *self)
{
    GPtrArray *inputs = inputs_new();
    for (guint i = 0; i < self->failures->len; i++)
        g_ptr_array_add(inputs, gw_scenario_copy(self->failures->pdata[i]));
    start(self, inputs, NULL);
}

void gw_check_dialog_run_on(GwCheckDialog *self, GwDocumentView *editor)
{
    GwDocument *document = gw_document_view_document(editor);
    g_autofree char *losses = gw_judge_text_losses(gw_document_scenario(document));
    if (losses != NULL) {
        g_autofree char *sentence =
            g_strdup_printf(_("A program gets judge text, which cannot hold this. %s"), losses);
        gw_document_notify(document, sentence, FALSE);
        return;
    }
    GPtrArray *inputs = inputs_new();
    g_ptr_array_add(inputs, gw_scenario_copy(gw_document_scenario(document)));
    start(self, inputs, document);
}

void gw_check_dialog_set_sources(GwCheckDialog *self, const char *const *paths)
{
    if (paths[0] == NULL || self->job != NULL)
        return;
    g_strfreev(self->sources);
    self->sources = g_strdupv((char **)paths);
    g_autoptr(GString) names = g_string_new(NULL);
    for (; *paths != NULL; paths++) {
        g_autofree char *name = g_filename_display_basename(*paths);
        g_string_append_printf(names, "%s%s", names->len > 0 ? ", " : "", name);
    }
    gtk_label_set_text(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(self->choose))), names->str);
    gtk_editable_set_text(GTK_EDITABLE(self->command), "");
    update_controls(self);
    gtk_widget_grab_focus(self->check);
}

static void sources_chosen(const char *const *paths, gpointer self)
{
    gw_check_dialog_set_sources(self, paths);
}

static void choose_sources(GwCheckDialog *self)
{
    gw_choose_files(GTK_WINDOW(self), _("Choose Your Source"), sources_chosen, self);
}

static gboolean sources_dropped(GwCheckDialog *self, const GValue *value)
{
    g_auto(GStrv) paths = gw_dropped_paths(value);
    gw_check_dialog_set_sources(self, (const char *const *)paths);
    return paths[0] != NULL;
}

static gboolean stop(GwCheckDialog *self)
{
    gw_job_cancel(self->job);
    return FALSE;
}

static GtkWidget *add_limit(GtkWidget *form, const char *name, double least, double most, double usual)
{
    GtkWidget *spin = gw_form_add(form, name, gw_spin_new(name, least, most));
    gtk_spin_button_set_digits(GTK_SPIN_BUTTON(spin), least < 1);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(spin), usual);
    return spin;
}

static GtkWidget *make_options(GwCheckDialog *self)
{
    const GwLimits usual = gw_check_defaults(self->problem).limits;
    const char *languages[GW_N_LANGUAGES + 1] = {NULL};
    for (GwLanguage language = 0; language < GW_N_LANGUAGES; language++)
        languages[language] = gw_language_name(language);
    GtkWidget *form = gw_styled(gw_form_new(), "padded");
    self->language = gw_form_add(form, _("Language"), gw_choice_new(_("Language"), languages));
    self->command =
        gw_form_add(form, _("Or run a command"), gw_named(gtk_entry_new(), _("Or run a command")));
    g_signal_connect_swapped(self->command, "changed", G_CALLBACK(update_controls), self);
    self->time = add_limit(form, _("CPU time, s"), 0.1, 3600, usual.cpu_ms / 1000.0);
    self->extra_time = gw_form_add(
        form, "",
        g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _("More for Python and Java"), "active", TRUE, NULL));
    self->wall = add_limit(form, _("Time on the clock, s (0: automatic)"), 0, 3600, 0);
    self->memory = add_limit(form, _("Memory, MiB"), 1, 65536, usual.memory_mib);
    self->output = add_limit(form, _("Output, MiB"), 1, 1024, usual.output_mib);
    self->budget = add_limit(form, _("Time for trying, s (0: automatic)"), 0, 3600, 0);
    return g_object_new(GTK_TYPE_EXPANDER, "label", _("Language and limits"), "child", form, NULL);
}

static void build(GwCheckDialog *self)
{
    GtkWidget *content = gw_styled(gw_column_new(10), "padded");
    self->form = gw_pack(content, gw_column_new(10));
    gw_pack(self->form, gw_label_new(_(self->problem->runner->wants), NULL));
    GtkWidget *name = g_object_new(GTK_TYPE_LABEL, "label", _("Choose a source file, or drop it here…"),
                                   "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL);
    self->choose = gw_pack(
        self->form, gw_on_click(g_object_new(GTK_TYPE_BUTTON, "child", name, "height-request", 52, NULL),
                                G_CALLBACK(choose_sources), self));
    gw_pack(self->form, make_options(self));
    gw_pack(
        content,
        gw_label_new(
            _("This is no sandbox: the program runs as you, and can do whatever you can. Check only code that you trust."),
            "note"));

    GtkWidget *row = gw_pack(content, gw_row_new(12));
    self->progress = gw_pack_wide(
        row, g_object_new(GTK_TYPE_PROGRESS_BAR, "show-text", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
    self->check =
        gw_pack(row, gw_on_click(gw_styled(gtk_button_new_with_mnemonic(_("_Check")), "suggested-action"),
                                 G_CALLBACK(gw_check_dialog_start), self));
    self->stop =
        gw_pack(row, gw_on_click(gw_styled(gtk_button_new_with_label(_("Stop")), "destructive-action"),
                                 G_CALLBACK(stop), self));
    self->verdict = gw_pack(content, gw_label_new("", "headline"));
    self->summary = gw_pack(content, gw_label_new("", NULL));
    self->console = gw_pack(content, gw_styled(gw_console_new(_("Details"), &self->evidence), "frame"));
    gtk_window_set_child(GTK_WINDOW(self), content);

    GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(sources_dropped), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));
    g_signal_connect(self, "close-request", G_CALLBACK(stop), NULL);
    update_controls(self);
}

/* The window is closing, and the program must not outlive it. */
static void window_gone(GwCheckDialog *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    gw_job_abandon(&self->job);
    gtk_window_destroy(GTK_WINDOW(self));
}

GwCheckDialog *gw_check_dialog_show(GwWindow *window)
{
    const GwProblem *problem = gw_document_problem(gw_window_document(window));
    const GwPhrase key = gw_phrase("check-%s", problem->id);
    GwCheckDialog *self = g_object_get_data(G_OBJECT(window), key.text);
    if (self == NULL) {
        self = g_object_new(GW_TYPE_CHECK_DIALOG, "hide-on-close", TRUE, "default-width", 560,
                            "default-height", 540, NULL);
        self->window = window;
        self->problem = problem;
        gw_dialog_set_up(GTK_WINDOW(self), GTK_WINDOW(window),
                         gw_phrase("%s: %s", _("Check Solution"), _(problem->title)).text);
        build(self);
        g_object_set_data(G_OBJECT(window), key.text, self);
        g_signal_connect_object(window, "unrealize", G_CALLBACK(window_gone), self, G_CONNECT_SWAPPED);
    }
    gtk_window_present(GTK_WINDOW(self));
    return self;
}

static void gw_check_dialog_finalize(GObject *object)
{
    GwCheckDialog *self = GW_CHECK_DIALOG(object);
    g_clear_handle_id(&self->timer, g_source_remove);
    gw_job_abandon(&self->job);
    g_strfreev(self->sources);
    g_ptr_array_unref(self->failures);
    G_OBJECT_CLASS(gw_check_dialog_parent_class)->finalize(object);
}

static void gw_check_dialog_class_init(GwCheckDialogClass *class)
{
    G_OBJECT_CLASS(class)->finalize = gw_check_dialog_finalize;
}

static void gw_check_dialog_init(GwCheckDialog *self)
{
    self->failures = inputs_new();
}
