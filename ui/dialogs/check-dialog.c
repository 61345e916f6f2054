#include "ui/dialogs/check-dialog.h"

#include <math.h>

#include "core/base/error.h"
#include "core/judge/report.h"
#include "ui/widgets/ask.h"
#include "ui/widgets/transfer.h"
#include "ui/widgets/widgets.h"

enum { PROGRESS_MILLISECONDS = 80 };

struct _GwCheckDialog {
    GwDialog parent;
    GwSolution *solution;
    GtkWidget *form, *wants, *name, *language, *command, *extra_time, *input_name, *output_name, *program_row;
    GPtrArray *languages; /* in the order of the list, where NULL stands for guessing */
    GtkSpinButton *time, *wall, *memory, *output, *budget, *program;
    GtkWidget *check, *stop, *progress, *verdict, *summary;
    GtkTextBuffer *evidence;
    guint timer;
    gboolean listens; /* so a change in a control is the user's */
};

G_DEFINE_FINAL_TYPE(GwCheckDialog, gw_check_dialog, GW_TYPE_DIALOG)

static gboolean show_progress(gpointer data)
{
    GwCheckDialog *self = data;
    const GwCheckProgress progress = gw_solution_progress(self->solution);
    gtk_progress_bar_set_text(GTK_PROGRESS_BAR(self->progress), gw_progress_describe(progress).text);
    if (progress.phase == GW_PHASE_TRYING)
        gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->progress), progress.percent / 100.0);
    else
        gtk_progress_bar_pulse(GTK_PROGRESS_BAR(self->progress));
    return G_SOURCE_CONTINUE;
}

static void say(GwCheckDialog *self, const char *verdict, const char *summary, const char *evidence)
{
    gtk_label_set_text(GTK_LABEL(self->verdict), verdict);
    gtk_label_set_text(GTK_LABEL(self->summary), summary);
    gtk_text_buffer_set_text(self->evidence, evidence, -1);
}

static void show_submission(GwCheckDialog *self)
{
    const GwSubmission *submission = gw_solution_submission(self->solution);
    const char *command = submission->command != NULL ? submission->command : "";
    g_autofree char *name = gw_submission_name(&(GwSubmission){submission->sources});
    self->listens = FALSE;
    gtk_label_set_text(GTK_LABEL(self->name),
                       *name != '\0' ? name : _("Choose a source file, or drop it here…"));
    guint language = 0;
    g_ptr_array_find(self->languages, submission->language, &language);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->language), language);
    gtk_widget_set_visible(self->program_row, submission->program > 0);
    gw_spin_show(self->program, MAX(submission->program, 1));
    if (!g_str_equal(gtk_editable_get_text(GTK_EDITABLE(self->command)), command))
        gtk_editable_set_text(GTK_EDITABLE(self->command), command);
    self->listens = TRUE;
}

static void solution_changed(GwCheckDialog *self)
{
    const gboolean busy = gw_solution_is_busy(self->solution);
    show_submission(self);
    gtk_widget_set_sensitive(self->form, !busy);
    gtk_widget_set_sensitive(self->check, gw_solution_can_start(self->solution));
    gtk_widget_set_visible(self->check, !busy);
    gtk_widget_set_visible(self->stop, busy);
    gtk_widget_set_opacity(self->progress, busy);
    g_clear_handle_id(&self->timer, g_source_remove);
    if (!busy)
        return;
    self->timer = g_timeout_add(PROGRESS_MILLISECONDS, show_progress, self);
    show_progress(self);
    say(self, "", "", "");
    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_grab_focus(self->stop);
}

static void program_edited(GwCheckDialog *self);

static void solution_finished(GwCheckDialog *self, const GwFinding *finding)
{
    gtk_widget_grab_focus(self->check);
    if (finding->error != NULL) {
        say(self, _("No verdict"), finding->error->message, "");
        if (g_error_matches(finding->error, GW_ERROR, GW_ERROR_AMBIGUOUS)) {
            gtk_widget_set_visible(self->program_row, TRUE);
            program_edited(self);
        }
        return;
    }
    g_autofree char *summary = gw_report_summary(finding->report);
    g_autofree char *evidence = gw_report_evidence(finding->report, TRUE);
    say(self, gw_report_verdict(finding->report).text, summary, evidence);
    /* The board has the rest of the story, so the dialog gets out of its way. */
    if (finding->report->outcome.input != NULL)
        gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}

static int value_of(GtkSpinButton *spin, int unit)
{
    return (int)lround(gtk_spin_button_get_value(spin) * unit);
}

static const char *text_or_null(GtkWidget *entry)
{
    const char *text = gtk_editable_get_text(GTK_EDITABLE(entry));
    return *text != '\0' ? text : NULL;
}

static void terms_edited(GwCheckDialog *self)
{
    if (!self->listens)
        return;
    GwCheck terms = gw_solution_terms(self->solution);
    terms.limits = (GwLimits){value_of(self->time, 1000), value_of(self->wall, 1000),
                              value_of(self->memory, 1), value_of(self->output, 1)};
    terms.extra_time = gtk_check_button_get_active(GTK_CHECK_BUTTON(self->extra_time));
    terms.files = (GwFileNames){text_or_null(self->input_name), text_or_null(self->output_name)};
    terms.budget_ms = value_of(self->budget, 1000);
    gw_solution_set_terms(self->solution, terms);
}

static void program_edited(GwCheckDialog *self)
{
    if (!self->listens)
        return;
    gw_solution_set_submission(
        self->solution,
        &(GwSubmission){
            gw_solution_submission(self->solution)->sources, (char *)text_or_null(self->command),
            self->languages->pdata[gtk_drop_down_get_selected(GTK_DROP_DOWN(self->language))],
            gtk_widget_get_visible(self->program_row) ? gtk_spin_button_get_value_as_int(self->program) : 0});
}

static void start(GwCheckDialog *self)
{
    /* A number that is still being typed is entered when it loses the focus. */
    gtk_widget_grab_focus(self->check);
    gw_solution_check(self->solution);
}

static gboolean stop(GwCheckDialog *self)
{
    gw_solution_stop(self->solution);
    return FALSE;
}

void gw_check_dialog_set_sources(GwCheckDialog *self, const char *const *paths)
{
    if (paths[0] == NULL)
        return;
    gw_solution_set_submission(
        self->solution,
        &(GwSubmission){(char **)paths, NULL, gw_solution_submission(self->solution)->language});
    gtk_widget_grab_focus(self->check);
}

static void sources_chosen(GObject *self, GAsyncResult *result, gpointer data)
{
    g_auto(GStrv) paths = gw_choose_finish(result);
    gw_check_dialog_set_sources(GW_CHECK_DIALOG(self), (const char *const *)paths);
}

static void choose_sources(GwCheckDialog *self)
{
    gw_choose_files(GTK_WINDOW(self), _("Choose Your Source"), sources_chosen, NULL);
}

static gboolean sources_dropped(GtkWindow *dialog, const GValue *value)
{
    g_auto(GStrv) paths = gw_dropped_paths(dialog, value);
    gw_check_dialog_set_sources(GW_CHECK_DIALOG(dialog), (const char *const *)paths);
    return paths[0] != NULL;
}

/* The window is closing, and the program must not outlive it. */
static void window_gone(GwCheckDialog *self)
{
    g_signal_handlers_disconnect_by_data(self->solution, self);
    g_clear_handle_id(&self->timer, g_source_remove);
    self->listens = FALSE;
    gw_solution_stop(self->solution);
}

GwCheckDialog *gw_check_dialog_new(GtkWindow *window, GwSolution *solution)
{
    const GwCheck terms = gw_solution_terms(solution);
    GwCheckDialog *self =
        g_object_new(GW_TYPE_CHECK_DIALOG, "title",
                     gw_phrase("%s: %s", _("Check Solution"), _(terms.problem->title)).text, NULL);
    self->solution = g_object_ref(solution);
    gtk_label_set_text(GTK_LABEL(self->wants), _(terms.problem->runner->wants));
    gtk_spin_button_set_value(self->time, terms.limits.cpu_ms / 1000.0);
    gtk_spin_button_set_value(self->memory, terms.limits.memory_mib);
    gtk_spin_button_set_value(self->output, terms.limits.output_mib);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(self->extra_time), terms.extra_time);
    g_signal_connect_object(solution, "changed", G_CALLBACK(solution_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(solution, "finished", G_CALLBACK(solution_finished), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(window, "unrealize", G_CALLBACK(window_gone), self, G_CONNECT_SWAPPED);
    gtk_window_set_transient_for(GTK_WINDOW(self), window);
    solution_changed(self);
    return self;
}

static void gw_check_dialog_finalize(GObject *object)
{
    GwCheckDialog *self = GW_CHECK_DIALOG(object);
    g_object_unref(self->solution);
    g_ptr_array_unref(self->languages);
    G_OBJECT_CLASS(gw_check_dialog_parent_class)->finalize(object);
}

static void gw_check_dialog_class_init(GwCheckDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = gw_check_dialog_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE("ui/check-dialog.ui"));
    gtk_widget_class_bind_template_child(widget_class, GwCheckDialog, form);
    gtk_widget_class_bind_template_child(widget_class, GwCheckDialog, wants);
    gtk_widget_class_bind_template_child(widget_class, GwCheckDialog, name);
    gtk_widget_class_bind_template_child(widget_class, GwCheckDialog, language);
    gtk_widget_class_bind_template_child(widget_class, GwCheckDialog, command);
    gtk_widget_class_bind_template_child(widget_class, GwCheckDialog, extra_time);
    gtk_widget_class_bind_template_child(widget_class, GwCheckDialog, time);
    gtk_widget_class_bind_template_child(widget_class, GwCheckDialog, wall);
    gtk_widget_class_bind_template_child(widget_class, GwCheckDialog, memory);
    gtk_widget_class_bind_template_child(widget_class, GwCheckDialog, output);
    gtk_widget_class_bind_template_child(widget_class, GwCheckDialog, budget);
    gtk_widget_class_bind_template_child(widget_class, GwCheckDialog, input_name);
    gtk_widget_class_bind_template_child(widget_class, GwCheckDialog, output_name);
    gtk_widget_class_bind_template_child(widget_class, GwCheckDialog, program_row);
    gtk_widget_class_bind_template_child(widget_class, GwCheckDialog, program);
    gtk_widget_class_bind_template_child(widget_class, GwCheckDialog, check);
    gtk_widget_class_bind_template_child(widget_class, GwCheckDialog, stop);
    gtk_widget_class_bind_template_child(widget_class, GwCheckDialog, progress);
    gtk_widget_class_bind_template_child(widget_class, GwCheckDialog, verdict);
    gtk_widget_class_bind_template_child(widget_class, GwCheckDialog, summary);
    gtk_widget_class_bind_template_child(widget_class, GwCheckDialog, evidence);
    gtk_widget_class_bind_template_callback(widget_class, choose_sources);
    gtk_widget_class_bind_template_callback(widget_class, program_edited);
    gtk_widget_class_bind_template_callback(widget_class, terms_edited);
    gtk_widget_class_bind_template_callback(widget_class, start);
    gtk_widget_class_bind_template_callback(widget_class, stop);
}

static void gw_check_dialog_init(GwCheckDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->languages = g_ptr_array_new();
    g_ptr_array_add(self->languages, NULL);
    for (guint i = 0; i < gw_languages()->len; i++) {
        GwLanguage *language = gw_languages()->pdata[i];
        if (language->run == NULL)
            continue;
        g_ptr_array_add(self->languages, language);
        gtk_string_list_append(GTK_STRING_LIST(gtk_drop_down_get_model(GTK_DROP_DOWN(self->language))),
                               language->name);
    }
    gw_accept_drops(GTK_WINDOW(self), FALSE, sources_dropped);
}
