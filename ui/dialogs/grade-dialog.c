#include "ui/dialogs/grade-dialog.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/grade/roster.h"
#include "core/grade/tables.h"
#include "ui/dialogs/grade-table.h"
#include "ui/program/student-work.h"
#include "ui/widgets/ask.h"
#include "ui/widgets/widgets.h"
#include "ui/work/job.h"
#include "ui/work/work.h"

enum { POLL_MILLISECONDS = 150 };

struct _GwGradeDialog {
    GtkWindow parent;
    GwGradeTable *table;
    GtkWidget *progress, *status, *cancel, *summary, *account, *evidence, *open, *files;
    char *folder;
    GwGrades grades;
    gboolean is_saved;
    guint expected, timer;
    GAsyncQueue *arriving; /* of GwGradeRow */
    GwJob *job;
};

G_DEFINE_FINAL_TYPE(GwGradeDialog, gw_grade_dialog, GTK_TYPE_WINDOW)

static guint opened_signal;

typedef struct {
    GwCheck check;
    GwRoster *roster;
    GAsyncQueue *arriving;
    gint done;
} Grading;

static void send_row(GwGradeRow *row, gpointer data)
{
    Grading *grading = data;
    g_async_queue_push(grading->arriving, row);
    g_atomic_int_inc(&grading->done);
}

static void grading_work(gpointer data, const GwCancel *cancel, GError **error)
{
    Grading *grading = data;
    grading->check.cancel = cancel;
    gw_grade_class(&grading->check, grading->roster, send_row, grading);
}

static double grading_progress(gpointer data)
{
    Grading *grading = data;
    return (double)g_atomic_int_get(&grading->done) / grading->roster->entries->len;
}

static void grading_free(gpointer data)
{
    Grading *grading = data;
    gw_roster_unref(grading->roster);
    g_async_queue_unref(grading->arriving);
    g_free(grading);
}

static gboolean take_rows(gpointer data)
{
    GwGradeDialog *self = data;
    for (GwGradeRow *row = NULL; (row = g_async_queue_try_pop(self->arriving)) != NULL;) {
        gw_grades_add(&self->grades, row);
        gw_grade_table_add(self->table, row);
    }
    const guint done = self->grades.rows->len;
    g_autofree char *summary = gw_grades_summary(&self->grades);
    g_autofree char *status = g_strdup_printf(self->job != NULL       ? _("Grading: %u of %u")
                                              : done < self->expected ? _("Stopped after %u of %u")
                                                                      : _("Graded %u of %u"),
                                              done, self->expected);
    gw_label_show(self->summary, g_strchomp(summary));
    gw_label_show(self->status, status);
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->progress), (double)done / self->expected);
    gtk_widget_set_visible(self->cancel, self->job != NULL);
    gtk_widget_set_sensitive(self->files, self->job == NULL && done > 0);
    return G_SOURCE_CONTINUE;
}

static void grading_done(gpointer owner, gpointer data, const GError *error)
{
    GwGradeDialog *self = owner;
    g_clear_handle_id(&self->timer, g_source_remove);
    take_rows(self);
}

static void stop(GwGradeDialog *self)
{
    gw_job_cancel(self->job);
}

static void row_selected(GwGradeDialog *self)
{
    const GwGradeRow *row = gw_grade_table_selected(self->table);
    g_autofree char *account =
        row != NULL ? gw_grade_row_describe(row) : g_strdup(_("Choose a row to read about it."));
    g_autofree char *evidence = g_strdup(row != NULL && row->evidence != NULL ? row->evidence : "");
    gw_label_show(self->account, account);
    gw_label_show(self->evidence, g_strstrip(evidence));
    gtk_widget_set_sensitive(self->open, row != NULL && row->files != NULL);
}

static void open_row(GwGradeDialog *self)
{
    const GwGradeRow *row = gw_grade_table_selected(self->table);
    if (row == NULL || row->files == NULL)
        return;
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) works = gw_student_work_open(self->grades.problem, row, &error);
    g_autofree char *heading = g_strdup_printf(_("Could not open “%s”"), row->name);
    if (works != NULL)
        g_signal_emit(self, opened_signal, 0, works);
    else
        gw_tell(GTK_WINDOW(self), heading, error->message);
}

static void path_chosen(GObject *dialog, GAsyncResult *result, gpointer is_page)
{
    GwGradeDialog *self = GW_GRADE_DIALOG(dialog);
    g_auto(GStrv) paths = gw_choose_finish(result);
    if (paths[0] == NULL)
        return;
    g_autoptr(GError) error = NULL;
    g_autofree char *text = is_page != NULL ? gw_grades_html(&self->grades) : gw_grades_csv(&self->grades);
    g_autoptr(GBytes) content = g_bytes_new_static(text, strlen(text));
    g_autofree char *name = g_filename_display_basename(paths[0]);
    const gboolean saved = gw_grades_check_output(paths[0], self->folder, &error) &&
                           gw_file_write(paths[0], content, NULL, &error);
    g_autofree char *sentence = g_strdup_printf(saved ? _("Exported “%s”.") : _("Could not save “%s”"), name);
    self->is_saved |= saved;
    if (saved)
        gw_label_show(self->status, sentence);
    else
        gw_tell(GTK_WINDOW(self), sentence, error->message);
}

static void save(GwGradeDialog *self, gboolean is_page)
{
    g_autofree char *suggestion = g_strconcat(self->folder, is_page ? ".html" : ".csv", NULL);
    gw_choose_new_file(GTK_WINDOW(self), _("Save the Results"), suggestion, path_chosen,
                       GINT_TO_POINTER(is_page));
}

static void save_csv(GwGradeDialog *self)
{
    save(self, FALSE);
}

static void save_page(GwGradeDialog *self)
{
    save(self, TRUE);
}

GwGradeDialog *gw_grade_dialog_show(GtkWindow *window, const GwCheck *check, const char *folder,
                                    GwRoster *roster)
{
    static const GwJobKind kind = {grading_work,   grading_done,     grading_free,
                                   N_("Grading…"), grading_progress, N_("A class is still being graded")};
    g_autofree char *name = gw_roster_name(folder);
    g_autofree char *title = g_strdup_printf("%s · %s", name, _(check->problem->title));
    GwGradeDialog *self = g_object_new(GW_TYPE_GRADE_DIALOG, "title", title, NULL);
    g_signal_connect_object(window, "unrealize", G_CALLBACK(gtk_window_destroy), self, G_CONNECT_SWAPPED);
    self->folder = gw_path_absolute(folder);
    self->grades = gw_grades(check);
    self->expected = roster->entries->len;
    gw_grade_table_set_up(self->table, check->problem, roster->is_from_site);
    const Grading grading = {*check, gw_roster_ref(roster), g_async_queue_ref(self->arriving)};
    gw_job_start(&self->job, &kind, self, g_memdup2(&grading, sizeof grading));
    self->timer = g_timeout_add(POLL_MILLISECONDS, take_rows, self);
    take_rows(self);
    row_selected(self);
    gtk_window_present(GTK_WINDOW(self));
    return self;
}

static gboolean has_unsaved_marks(const GwGradeDialog *self)
{
    return !self->is_saved && self->grades.rows->len > 0;
}

GwGradeDialog *gw_grade_dialog_find_unsaved(void)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    for (const GList *link = windows; link != NULL; link = link->next) {
        GwGradeDialog *self = GW_IS_GRADE_DIALOG(link->data) ? link->data : NULL;
        if (self != NULL && self->job == NULL && has_unsaved_marks(self))
            return self;
    }
    return NULL;
}

void gw_grade_dialog_ask_to_close(GwGradeDialog *self, GAsyncReadyCallback answered, gpointer data)
{
    g_autofree char *name = gw_roster_name(self->folder);
    g_autofree char *heading = g_strdup_printf(_("Discard the marks of “%s”?"), name);
    gtk_window_present(GTK_WINDOW(self));
    gw_ask(GTK_WINDOW(self),
           &(GwPrompt){heading, _("They have not been saved as CSV or as a web page."),
                       GW_BUTTONS(_("_Cancel"), _("_Discard")), 1},
           answered, data);
}

gboolean gw_grade_dialog_close_finish(GwGradeDialog *self, GAsyncResult *result)
{
    const gboolean closes = gw_ask_finish(result) != 0;
    if (closes)
        gtk_window_destroy(GTK_WINDOW(self));
    return closes;
}

static void close_answered(GObject *dialog, GAsyncResult *result, gpointer unused)
{
    gw_grade_dialog_close_finish(GW_GRADE_DIALOG(dialog), result);
}

static gboolean close_requested(GwGradeDialog *self)
{
    if (has_unsaved_marks(self))
        gw_grade_dialog_ask_to_close(self, close_answered, NULL);
    return has_unsaved_marks(self);
}

/* Something else may hold the dialog for a while after it has closed. */
static void abandon(GwGradeDialog *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    gw_job_abandon(self->job);
    g_signal_handlers_disconnect_by_data(self->table, self);
}

static void gw_grade_dialog_finalize(GObject *object)
{
    GwGradeDialog *self = GW_GRADE_DIALOG(object);
    g_free(self->folder);
    gw_grades_clear(&self->grades);
    g_async_queue_unref(self->arriving);
    G_OBJECT_CLASS(gw_grade_dialog_parent_class)->finalize(object);
}

static void gw_grade_dialog_class_init(GwGradeDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(GW_TYPE_GRADE_TABLE);
    G_OBJECT_CLASS(class)->finalize = gw_grade_dialog_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, GW_RESOURCE("ui/grade-dialog.ui"));
    GW_BIND_CHILDREN(widget_class, GwGradeDialog, table, progress, status, cancel, summary);
    GW_BIND_CHILDREN(widget_class, GwGradeDialog, account, evidence, open, files);
    gtk_widget_class_bind_template_callback(widget_class, stop);
    gtk_widget_class_bind_template_callback(widget_class, row_selected);
    gtk_widget_class_bind_template_callback(widget_class, open_row);
    gtk_widget_class_bind_template_callback(widget_class, save_csv);
    gtk_widget_class_bind_template_callback(widget_class, save_page);
    gtk_widget_class_bind_template_callback(widget_class, close_requested);
    gtk_widget_class_bind_template_callback(widget_class, abandon);
    opened_signal = GW_SIGNAL_NEW(class, "opened", 1, G_TYPE_POINTER);
}

static void gw_grade_dialog_init(GwGradeDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->arriving = g_async_queue_new_full((GDestroyNotify)gw_grade_row_unref);
}
