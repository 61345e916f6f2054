#include <unistd.h>

#include "app/cli/cli.h"
#include "app/cli/limits.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/process-setup.h"
#include "core/grade/roster.h"
#include "core/grade/tables.h"
#include "core/run/sandbox.h"

enum { CSV, HTML, N_FILES };

static char *(*const writers[N_FILES])(const GwGrades *grades) = {gw_grades_csv, gw_grades_html};

typedef struct {
    GwGrades grades;
    guint expected;
} Marking;

/* A terminal gets one line that changes, and a log a line for each. */
static void take_row(GwGradeRow *row, gpointer data)
{
    Marking *marking = data;
    gw_grades_add(&marking->grades, row);
    const char *title = gw_grade_row_title(row);
    const gboolean is_watched = isatty(STDERR_FILENO);
    g_autofree char *line = g_strdup_printf(
        "%s[%u/%u] %s: %s%s", is_watched ? "\r\033[K" : "", marking->grades.rows->len, marking->expected,
        is_watched ? gw_excerpt(title, strlen(title)).text : title, row->line, is_watched ? "" : "\n");
    gw_cli_say(stderr, line);
}

static GwExit present(const GwGrades *grades, char *const *paths, gboolean json, const GwCancel *cancel)
{
    GwExit status = GW_EXIT_SUCCESS;
    for (int i = 0; i < N_FILES; i++) {
        g_autoptr(GError) error = NULL;
        g_autofree char *text = paths[i] != NULL ? writers[i](grades) : NULL;
        g_autoptr(GBytes) content = text != NULL ? g_bytes_new_static(text, strlen(text)) : NULL;
        if (content != NULL && !gw_file_write(paths[i], content, cancel, &error))
            status = gw_cli_complain_about_output(paths[i], error);
    }
    if (g_strcmp0(paths[CSV], "-") == 0 || g_strcmp0(paths[HTML], "-") == 0)
        return status;
    g_autofree char *table = json ? gw_grades_json(grades) : gw_grades_table(grades);
    g_autofree char *summary = gw_grades_summary(grades);
    g_autofree char *both = g_strconcat(table, "\n", summary, NULL);
    if (json)
        fputs(table, stdout);
    else
        gw_cli_say(stdout, both);
    return status;
}

static GwExit grade(GwCheck *check, const char *folder, char *const *paths, gboolean json)
{
    g_autoptr(GError) error = NULL;
    const char *outputs[N_FILES + 1] = {NULL};
    for (int i = 0, count = 0; i < N_FILES; i++) {
        if (paths[i] != NULL && !(gw_grades_check_output(paths[i], folder, &error) &&
                                  gw_grades_check_replacing(paths[i], i == HTML, &error)))
            return gw_cli_complain_about_output(paths[i], error);
        if (paths[i] != NULL)
            outputs[count++] = paths[i];
    }
    if (outputs[HTML] != NULL &&
        (g_str_equal(paths[CSV], paths[HTML]) || gw_path_replaces(paths[CSV], paths[HTML])))
        return gw_cli_complain("%s", _("--csv and --html name the same file."));
    check->cancel = gw_signals_hold();
    GwRoster *roster = gw_roster_read(folder, check->problem->runner->parts, outputs, check->cancel, &error);
    if (roster == NULL) {
        gw_signals_release();
        return gw_cli_complain_about(folder, error);
    }

    Marking marking = {gw_grades(check), roster->entries->len};
    gw_grade_class(check, roster, take_row, &marking);
    if (isatty(STDERR_FILENO))
        fputs("\r\033[K", stderr);
    const GwExit status =
        gw_cancelled(check->cancel) ? GW_EXIT_UNUSABLE : present(&marking.grades, paths, json, check->cancel);
    gw_grades_clear(&marking.grades);
    gw_roster_unref(roster);
    gw_signals_release();
    return status;
}

GwExit gw_cli_grade(GOptionContext *context, char **arguments)
{
    const GwProblem *problem = NULL;
    g_autofree char *csv = NULL;
    g_autofree char *html = NULL;
    g_auto(GwCliLimits) limits = {0};
    gboolean json = FALSE;

    const GOptionEntry entries[] = {
        {"csv", 0, 0, G_OPTION_ARG_FILENAME, &csv, N_("Also write the results for a spreadsheet"), "OUT"},
        {"html", 0, 0, G_OPTION_ARG_FILENAME, &html, N_("Also write the results as a web page"), "OUT"},
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print the report as JSON"), NULL},
        GW_CLI_NO_LINE_OPTION(&limits),
        {NULL},
    };
    gw_cli_limits_add(&limits, context);
    g_auto(GStrv) folder = gw_cli_parse_for_problem(context, entries, arguments, (GwRange){1, 1}, &problem);
    if (folder == NULL)
        return GW_EXIT_UNUSABLE;
    g_autoptr(GError) error = NULL;
    GwCheck check = gw_check_defaults(problem);
    if (!gw_cli_limits_read(&limits, &check, &error) || !gw_languages_check(&error) ||
        (check.limits.is_confined && !gw_sandbox_check(&error)))
        return gw_cli_complain("%s", error->message);
    if (json)
        gw_cli_speak_plainly();
    return grade(&check, folder[0], (char *const[]){csv, html}, json);
}
