#include <unistd.h>

#include "app/cli/cli.h"
#include "app/cli/limits.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/process-setup.h"
#include "core/formats/replacing.h"
#include "core/grade/feedback.h"
#include "core/grade/grading.h"
#include "core/grade/page.h"
#include "core/grade/tables.h"
#include "core/grade/worksheet.h"
#include "core/run/sandbox.h"

/* The files that the options name. All but the last are written. */
typedef enum { MARKS, CSV, HTML, FILLED, WORKSHEET, N_FILES } File;

static const char *const option_names[N_FILES] = {"marks", "csv", "html", "filled", "worksheet"};

typedef struct {
    char *paths[N_FILES], *feedback, *column;
    gboolean json, no_cache;
    GwCheck check;
    const char *download;
    GwWorksheet *sheet;
    GPtrArray *rows; /* as they come */
    guint expected;
} Request;

static void request_clear(Request *self)
{
    for (File file = 0; file < N_FILES; file++)
        g_free(self->paths[file]);
    g_free(self->feedback);
    g_free(self->column);
    g_clear_pointer(&self->sheet, gw_worksheet_free);
    g_clear_pointer(&self->rows, g_ptr_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Request, request_clear)

/* What --marks holds, if anything, on this command's terms. */
static GwGrades *read_marks(const Request *self, GError **error)
{
    const char *path = self->paths[MARKS];
    if (path == NULL || gw_path_is_descriptor(path) || !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return gw_grades_new(&self->check, self->download);
    g_autoptr(GBytes) content = gw_file_read(path, NULL, error);
    if (content != NULL && g_bytes_get_size(content) == 0)
        return gw_grades_new(&self->check, self->download);
    GwGrades *grades =
        content != NULL ? gw_grades_read(content, &(GwCatalog){&self->check.problem, 1}, error) : NULL;
    if (grades != NULL)
        gw_grades_set_terms(grades, &self->check, self->download);
    return grades;
}

static gboolean check_file(Request *self, File file, GError **error)
{
    const char *path = self->paths[file];
    if (!gw_grades_check_output(path, self->download, error))
        return FALSE;
    if (file == FILLED)
        return gw_check_replacing(path, gw_is_like_worksheet, self->sheet, _("this worksheet"), error);
    if (file != MARKS)
        return gw_grades_check_replacing(path, file == HTML, error);
    g_autoptr(GwGrades) earlier = read_marks(self, error);
    return earlier != NULL;
}

/* Whatever would fail after the grading is refused before it. */
static GwExit check_files(Request *self)
{
    char *const *paths = self->paths;
    g_autoptr(GError) error = NULL;
    if ((paths[WORKSHEET] == NULL) != (paths[FILLED] == NULL) ||
        (self->column != NULL && paths[FILLED] == NULL))
        return gw_cli_complain("%s",
                               _("Filling in a worksheet takes both --worksheet FILE and --filled OUT."));
    for (File file = 0; file < N_FILES; file++)
        for (File other = file + 1; paths[file] != NULL && other < N_FILES; other++)
            if (paths[other] != NULL &&
                (g_str_equal(paths[file], paths[other]) || gw_path_replaces(paths[file], paths[other])))
                return gw_cli_complain(_("--%s and --%s name the same file."), option_names[file],
                                       option_names[other]);
    if (paths[WORKSHEET] != NULL && ((self->sheet = gw_worksheet_read(paths[WORKSHEET], &error)) == NULL ||
                                     !gw_worksheet_choose(self->sheet, self->column, &error)))
        return gw_cli_complain_about(paths[WORKSHEET], error);
    for (File file = 0; file < WORKSHEET; file++)
        if (paths[file] != NULL && !check_file(self, file, &error))
            return gw_cli_complain_about_output(paths[file], error);
    if (self->feedback != NULL && !gw_feedback_check_folder(self->feedback, self->download, &error))
        return gw_cli_complain_about_output(self->feedback, error);
    return GW_EXIT_SUCCESS;
}

/* A terminal gets one line that changes, and a log a line for each. */
static void take_row(GwGradeRow *row, gpointer data)
{
    Request *self = data;
    g_ptr_array_add(self->rows, row);
    const char *title = gw_grade_row_title(row);
    const gboolean is_watched = isatty(STDERR_FILENO);
    g_autofree char *line = g_strdup_printf(
        "%s[%u/%u] %s: %s%s", is_watched ? "\r\033[K" : "", self->rows->len, self->expected,
        is_watched ? gw_excerpt(title, strlen(title)).text : title, row->line, is_watched ? "" : "\n");
    gw_cli_say(stderr, line);
}

static GwExit write_file(const Request *self, const GwGrades *grades, File file, GString *account)
{
    static char *(*const writers[])(const GwGrades *grades) = {gw_grades_write, gw_grades_csv,
                                                               gw_grades_html};
    g_autoptr(GError) error = NULL;
    g_autofree char *text =
        file == FILLED ? gw_worksheet_fill(self->sheet, grades, account, &error) : writers[file](grades);
    if (text == NULL)
        return gw_cli_complain_about(self->paths[WORKSHEET], error);
    g_autoptr(GBytes) content = g_bytes_new_static(text, strlen(text));
    return (file != MARKS || gw_check_input_size(strlen(text), &error)) &&
                   gw_file_write(self->paths[file], content, self->check.cancel, &error)
               ? GW_EXIT_SUCCESS
               : gw_cli_complain_about_output(self->paths[file], error);
}

static GwExit present(const Request *self, const GwGrades *grades)
{
    GwExit status = GW_EXIT_SUCCESS;
    gboolean prints = TRUE;
    g_autoptr(GString) account = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    for (File file = 0; file < WORKSHEET; file++) {
        if (self->paths[file] != NULL && write_file(self, grades, file, account) != GW_EXIT_SUCCESS)
            status = GW_EXIT_UNUSABLE;
        prints &= g_strcmp0(self->paths[file], "-") != 0;
    }
    if (self->feedback != NULL &&
        !gw_feedback_write(grades, self->feedback, self->check.cancel, account, &error))
        status = gw_cli_complain_about_output(self->feedback, error);
    g_autofree char *table = self->json ? gw_grades_json(grades) : gw_grades_table(grades);
    g_autofree char *summary = gw_grades_summary(grades);
    g_autofree char *both = g_strconcat(table, "\n", summary, NULL);
    if (prints && self->json)
        fputs(table, stdout);
    else if (prints)
        gw_cli_say(stdout, both);
    if (account->len > 0 && fflush(stdout) == 0)
        gw_cli_say(stderr, g_string_append_c(account, '\n')->str);
    return status;
}

static GwExit grade(Request *self)
{
    g_autoptr(GError) error = NULL;
    const char *ignored[N_FILES + 1] = {NULL};
    for (File file = 0, count = 0; file < N_FILES; file++)
        if (self->paths[file] != NULL)
            ignored[count++] = self->paths[file];
    g_autoptr(GwRoster) roster = gw_roster_read(self->download, self->check.problem->runner->parts, ignored,
                                                self->check.cancel, &error);
    if (roster == NULL)
        return gw_cancelled(self->check.cancel) ? GW_EXIT_UNUSABLE
                                                : gw_cli_complain_about(self->download, error);
    self->rows = g_ptr_array_new_with_free_func((GDestroyNotify)gw_grade_row_unref);
    self->expected = roster->entries->len;
    gw_grade_class(&self->check, roster, (GwGradeOrder){GW_WHOLE_CLASS, self->no_cache, take_row, self});
    if (isatty(STDERR_FILENO))
        fputs("\r\033[K", stderr);
    if (gw_cancelled(self->check.cancel))
        return GW_EXIT_UNUSABLE;
    /* Only now, since the window may have saved comments there meanwhile. */
    g_autoptr(GwGrades) grades = read_marks(self, &error);
    if (grades == NULL)
        return gw_cli_complain_about(self->paths[MARKS], error);
    gw_grades_follow(grades, roster);
    for (; self->rows->len > 0; grades->graded++)
        gw_grades_add(grades, g_ptr_array_steal_index(self->rows, 0));
    return present(self, grades);
}

GwExit gw_cli_grade(GOptionContext *context, char **arguments)
{
    const GwProblem *problem = NULL;
    g_auto(Request) self = {0};
    g_auto(GwCliLimits) limits = {0};
    char **paths = self.paths;

    const GOptionEntry entries[] = {
        {"csv", 0, 0, G_OPTION_ARG_FILENAME, &paths[CSV], N_("Also write the results for a spreadsheet"),
         "OUT"},
        {"html", 0, 0, G_OPTION_ARG_FILENAME, &paths[HTML], N_("Also write the results as a web page"),
         "OUT"},
        {"json", 0, 0, G_OPTION_ARG_NONE, &self.json, N_("Print the report as JSON"), NULL},
        {"feedback", 0, 0, G_OPTION_ARG_FILENAME, &self.feedback, N_("Write a page for each student"),
         "FOLDER"},
        {"worksheet", 0, 0, G_OPTION_ARG_FILENAME, &paths[WORKSHEET],
         N_("Moodle’s grading worksheet or Canvas’s gradebook, to fill in"), "FILE"},
        {"filled", 0, 0, G_OPTION_ARG_FILENAME, &paths[FILLED], N_("Where to write it with the marks in it"),
         "OUT"},
        {"column", 0, 0, G_OPTION_ARG_STRING, &self.column,
         N_("The assignment, in a gradebook that has several"), "NAME"},
        {"marks", 0, 0, G_OPTION_ARG_FILENAME, &paths[MARKS],
         N_("Save the class for the window, and keep the marks and comments that are there"), "FILE"},
        {"no-cache", 0, 0, G_OPTION_ARG_NONE, &self.no_cache,
         N_("Judge even the programs that have not changed"), NULL},
        GW_CLI_NO_LINE_OPTION(&limits),
        {NULL},
    };
    gw_cli_limits_add(&limits, context);
    g_auto(GStrv) download = gw_cli_parse_for_problem(context, entries, arguments, (GwRange){1, 1}, &problem);
    if (download == NULL)
        return GW_EXIT_UNUSABLE;
    g_autoptr(GError) error = NULL;
    self.download = download[0];
    self.check = gw_check_defaults(problem);
    if (!gw_cli_limits_read(&limits, &self.check, &error) || !gw_languages_check(&error) ||
        (self.check.limits.is_confined && !gw_sandbox_check(&error)))
        return gw_cli_complain("%s", error->message);
    if (self.json)
        gw_cli_speak_plainly();
    if (check_files(&self) != GW_EXIT_SUCCESS)
        return GW_EXIT_UNUSABLE;
    self.check.cancel = gw_signals_hold();
    const GwExit status = grade(&self);
    gw_signals_release();
    return status;
}
