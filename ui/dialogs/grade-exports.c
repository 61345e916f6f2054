#include "ui/dialogs/grade-exports.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/grade/feedback.h"
#include "core/grade/page.h"
#include "core/grade/tables.h"
#include "core/grade/worksheet.h"
#include "ui/widgets/ask.h"
#include "ui/widgets/widgets.h"
#include "ui/work/job.h"

/* Each step hands it to the next, or frees it. */
typedef struct {
    GtkWindow *window;
    GwMarking *marking;
    GwGrades *grades; /* as they were when the user asked */
    char *path;       /* the last that was chosen */
    char *text;       /* to write */
    GString *account;
    GwWorksheet *sheet;
    GtkDropDown *columns;
} Export;

static void export_free(Export *self)
{
    g_object_unref(self->window);
    g_object_unref(self->marking);
    gw_grades_free(self->grades);
    g_free(self->path);
    g_free(self->text);
    g_string_free(self->account, TRUE);
    g_clear_pointer(&self->sheet, gw_worksheet_free);
    g_clear_object(&self->columns);
    g_free(self);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Export, export_free)

/* FALSE if the user backed out. */
static gboolean take_path(Export *self, GAsyncResult *result)
{
    g_auto(GStrv) paths = gw_choose_finish(result);
    g_free(self->path);
    self->path = g_strdup(paths[0]);
    return self->path != NULL;
}

static void complain(const Export *self, const char *heading, const GError *error)
{
    g_autofree char *name = g_filename_display_basename(self->path);
    g_autofree char *detail = gw_error_describe(error, name);
    if (!g_error_matches(error, GW_ERROR, GW_ERROR_CANCELLED))
        gw_tell(self->window, heading, detail);
}

static void tell_outcome(const Export *self, const GError *error)
{
    g_autofree char *name = g_filename_display_basename(self->path);
    g_autofree char *heading =
        g_strdup_printf(error == NULL ? _("Exported “%s”.") : _("Could not save “%s”"), name);
    if (error != NULL)
        complain(self, heading, error);
    else if (self->account->len > 0)
        gw_tell(self->window, heading, self->account->str);
    else
        gw_widget_notify(self->window, heading);
}

static void file_chosen(GObject *window, GAsyncResult *result, gpointer data)
{
    g_autoptr(Export) self = data;
    if (!take_path(self, result))
        return;
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) content = g_bytes_new_static(self->text, strlen(self->text));
    if (gw_grades_check_output(self->path, self->grades->download, &error) &&
        gw_file_write(self->path, content, NULL, &error))
        gw_marking_note_export(self->marking);
    tell_outcome(self, error);
}

static void choose_file(Export *self, const char *stem, const char *ending)
{
    g_autofree char *suggestion = g_strconcat(stem, ending, NULL);
    gw_choose_new_file(self->window, _("Save the Results"), suggestion, file_chosen, self);
}

static void fill_in(Export *export, const char *column)
{
    g_autoptr(Export) self = export;
    g_autoptr(GError) error = NULL;
    if (gw_worksheet_choose(self->sheet, column, &error))
        self->text = gw_worksheet_fill(self->sheet, self->grades, self->account, &error);
    g_autofree char *stem = g_strndup(
        self->path, strlen(self->path) - (g_str_has_suffix(self->path, ".csv") ? strlen(".csv") : 0));
    if (self->text != NULL)
        choose_file(g_steal_pointer(&self), stem, "-filled.csv");
    else
        complain(self, _("Could not fill in the worksheet"), error);
}

static void column_chosen(GObject *window, GAsyncResult *result, gpointer data)
{
    Export *self = data;
    if (gw_ask_finish(result) != 0)
        fill_in(self, gw_worksheet_columns(self->sheet)[gtk_drop_down_get_selected(self->columns)]);
    else
        export_free(self);
}

static void worksheet_chosen(GObject *window, GAsyncResult *result, gpointer data)
{
    g_autoptr(Export) self = data;
    g_autoptr(GError) error = NULL;
    if (!take_path(self, result))
        return;
    self->sheet = gw_worksheet_read(self->path, &error);
    if (self->sheet == NULL) {
        complain(self, _("Could not fill in the worksheet"), error);
    } else if (gw_worksheet_columns(self->sheet)[1] == NULL) {
        fill_in(g_steal_pointer(&self), NULL);
    } else {
        self->columns = GTK_DROP_DOWN(
            g_object_ref_sink(gtk_drop_down_new_from_strings(gw_worksheet_columns(self->sheet))));
        gw_widget_name(GTK_WIDGET(self->columns), _("Assignment"));
        const GwPrompt prompt = {_("Which assignment is this?"), _("The other columns stay as they are."),
                                 GW_BUTTONS(_("_Cancel"), _("_Fill It In")),
                                 .extra = GTK_WIDGET(self->columns)};
        gw_ask(GTK_WINDOW(window), &prompt, column_chosen, g_steal_pointer(&self));
    }
}

static void feedback_work(gpointer data, const GwCancel *cancel, GError **error)
{
    const Export *self = data;
    gw_feedback_write(self->grades, self->path, cancel, self->account, error);
}

static void feedback_done(gpointer owner, gpointer data, const GError *error)
{
    tell_outcome(data, error);
}

static void folder_chosen(GObject *window, GAsyncResult *result, gpointer data)
{
    static const GwJobKind kind = {feedback_work,    feedback_done, (GDestroyNotify)export_free,
                                   N_("Exporting…"), NULL,          N_("An export is still running")};
    g_autoptr(Export) self = data;
    if (!take_path(self, result))
        return;
    gw_widget_notify(window, _("Exporting…"));
    gw_job_start(NULL, &kind, NULL, g_steal_pointer(&self));
}

void gw_export_grades(GtkWindow *window, GwMarking *marking, GwGradesExport what)
{
    Export *self = g_new(Export, 1);
    *self = (Export){g_object_ref(window), g_object_ref(marking), gw_grades_copy(gw_marking_grades(marking)),
                     .account = g_string_new(NULL)};
    if (what == GW_GRADES_FEEDBACK) {
        gw_choose_folder(window, _("Choose a Folder for the Students’ Pages"), folder_chosen, self);
    } else if (what == GW_GRADES_WORKSHEET) {
        gw_choose_files(window, _("Open Moodle’s Worksheet or Canvas’s Gradebook"), worksheet_chosen, self);
    } else {
        self->text = what == GW_GRADES_PAGE ? gw_grades_html(self->grades) : gw_grades_csv(self->grades);
        choose_file(self, self->grades->download, what == GW_GRADES_PAGE ? ".html" : ".csv");
    }
}
