#include "core/grade/tables.h"

#include <errno.h>
#include <unistd.h>

#include "core/base/error.h"
#include "core/base/paths.h"
#include "core/formats/judge-text.h"
#include "core/formats/replacing.h"
#include "core/grade/columns.h"
#include "core/grade/page.h"

/* Without the mark, a spreadsheet on Windows reads UTF-8 as the local code page. */
#define BYTE_ORDER_MARK "\uFEFF"

enum { WIDEST_PADDING = 40, LONGEST_CELL = 30000 }; /* a spreadsheet's cell holds 32,767 characters */
enum { LONGEST_NUMBER = 11 };

static int width_of(const char *text)
{
    int width = 0;
    for (; *text != '\0'; text = g_utf8_next_char(text))
        width +=
            g_unichar_iszerowidth(g_utf8_get_char(text)) ? 0 : 1 + g_unichar_iswide(g_utf8_get_char(text));
    return width;
}

/* Row -1 is the head. */
static char *cell_text(const GwGrades *grades, const GwColumn *column, int row)
{
    return row < 0 ? g_strdup(column->title) : gw_column_text(column, grades->rows->pdata[row]);
}

char *gw_grades_table(const GwGrades *grades)
{
    g_autoptr(GArray) columns = gw_grade_columns(grades->problem, gw_grades_readers(grades));
    g_autofree int *widths = g_new0(int, columns->len);
    GString *out = g_string_new(NULL);
    for (int is_measured = FALSE; is_measured <= TRUE; is_measured++) {
        g_string_truncate(out, 0);
        for (int row = -1; row < (int)grades->rows->len; row++) {
            for (guint i = 0; i < columns->len; i++) {
                const GwColumn *column = &g_array_index(columns, GwColumn, i);
                g_autofree char *text = cell_text(grades, column, row);
                widths[i] = MAX(widths[i], MIN(width_of(text), WIDEST_PADDING));
                const int padding = MAX(widths[i] - width_of(text), 0);
                const int before = gw_column_is_a_number(column) ? padding : 0;
                g_string_append_printf(out, "%*s%s%*s", before, "", text, padding - before + 2, "");
            }
            while (out->str[out->len - 1] == ' ')
                g_string_truncate(out, out->len - 1);
            g_string_append_c(out, '\n');
        }
    }
    return g_string_free(out, FALSE);
}

char *gw_grades_summary(const GwGrades *grades)
{
    g_autoptr(GPtrArray) groups = gw_grades_group(grades);
    GString *out = g_string_new(NULL);
    for (guint i = 0; i < groups->len; i++) {
        const GPtrArray *group = groups->pdata[i];
        g_autofree char *title = gw_one_line(((const GwGradeRow *)group->pdata[0])->group);
        g_string_append_printf(out, "%u × %s\n", group->len, title);
        for (guint k = 0; k < group->len; k++)
            g_string_append_printf(out, "%s%s", k == 0 ? "    " : ", ", gw_grade_row_title(group->pdata[k]));
        g_string_append_c(out, '\n');
    }
    return g_string_free(out, FALSE);
}

/* What the CSV and the JSON have beside the columns. Any may be NULL. */
enum { MORE_LANGUAGE, MORE_LINE, MORE_MISTAKE, MORE_DETAIL, MORE_ADVICE, MORE_COUNTEREXAMPLE, N_MORE };
static const char *const more_keys[N_MORE] = {"language", "line",   "behaves_like",
                                              "detail",   "advice", "counterexample"};

static char *more_text(const GwGradeRow *row, int which)
{
    const char *const texts[] = {row->language, row->line,   row->mistake,
                                 row->detail,   row->advice, row->input};
    g_autoptr(GwScenario) whole = which == MORE_COUNTEREXAMPLE ? gw_grade_row_counterexample(row) : NULL;
    return whole != NULL ? gw_judge_text_write(whole) : g_strdup(texts[which]);
}

/* An apostrophe is a spreadsheet's own sign that no formula follows. */
static void append_cell(GString *out, const char *text)
{
    text = text != NULL ? text : "";
    const gunichar first = g_utf8_get_char(text + strspn(text, " \t\r\n"));
    const gboolean could_calculate = first != 0 && g_utf8_strchr("=+-@＝＋－＠", -1, first) != NULL;
    g_string_append(out, could_calculate || *text == '\t' || *text == '\r' ? "\"'" : "\"");
    for (int length = 0; *text != '\0' && length < LONGEST_CELL; length++, text = g_utf8_next_char(text)) {
        if (*text == '"')
            g_string_append_c(out, '"');
        g_string_append_unichar(out, g_utf8_get_char(text));
    }
    g_string_append(out, *text != '\0' ? "…\"," : "\",");
}

static void append_csv_row(GString *out, const GArray *columns, const GwGradeRow *row)
{
    for (guint i = 0; i < columns->len; i++) {
        const GwColumn *column = &g_array_index(columns, GwColumn, i);
        g_autofree char *text = gw_column_text(column, row);
        /* Never "5/6", which a spreadsheet takes for a date. */
        const int number = gw_column_number(column, row);
        if (gw_column_is_a_number(column))
            g_string_append_printf(out, "%s,", number >= 0 ? gw_phrase("%d", number).text : "");
        else
            append_cell(out, text);
    }
    for (int i = 0; i < N_MORE; i++) {
        g_autofree char *text = more_text(row, i);
        append_cell(out, text);
    }
    g_autofree char *warnings = g_strjoinv("\n", row->warnings);
    append_cell(out, warnings);
    g_string_append_printf(out, "%d,", row->not_run);
    append_cell(out, row->where);
    append_cell(out, row->student);
    /* As a number, it would lose its first zeros or its last digits. */
    g_autofree char *id =
        g_strconcat(*row->id == '0' || strlen(row->id) > LONGEST_NUMBER ? "'" : "", row->id, NULL);
    append_cell(out, id);
    g_string_append_printf(out, "%s,", gw_mark_text(gw_grade_row_mark(row)).text);
    append_cell(out, row->comment);
    g_string_append(g_string_truncate(out, out->len - 1), "\r\n");
}

char *gw_grades_csv(const GwGrades *grades)
{
    g_autoptr(GArray) columns = gw_grade_columns(grades->problem, GW_FOR_PROGRAMS);
    GString *out = g_string_new(BYTE_ORDER_MARK);
    for (guint i = 0; i < columns->len + N_MORE; i++)
        g_string_append_printf(out, "%s,",
                               i < columns->len ? g_array_index(columns, GwColumn, i).key
                                                : more_keys[i - columns->len]);
    g_string_append(out, "warnings,not_run,where,student,id,mark,comment\r\n");
    for (guint i = 0; i < grades->rows->len; i++)
        append_csv_row(out, columns, grades->rows->pdata[i]);
    return g_string_free(out, FALSE);
}

/* With a column of the teacher's own at its end, a table is no longer only results. */
gboolean gw_grades_check_replacing(const char *path, gboolean is_page, GError **error)
{
    const char *start =
        is_page ? "\\Q" GW_HTML_START
                : BYTE_ORDER_MARK
            "name,verdict,[^\\r\\n]*,warnings,not_run(,where(,student,id,mark,comment)?)?\\r\\n\"";
    return gw_check_replacing(path, gw_starts_like, start, _("Gridwalk’s results"), error);
}

gboolean gw_grades_check_output(const char *path, const char *folder, GError **error)
{
    g_autofree char *end = gw_path_follow(path);
    g_autofree char *parent = g_path_get_dirname(end);
    if (gw_path_is_descriptor(path))
        return TRUE;
    if (g_file_test(path, G_FILE_TEST_IS_DIR))
        return gw_fail_errno(error, EISDIR, _("cannot be written"));
    if (access(g_file_test(end, G_FILE_TEST_EXISTS) ? end : parent, W_OK) != 0)
        return gw_fail_errno(error, errno, _("cannot be written"));
    if (!gw_path_is_within(parent, folder))
        return TRUE;
    const gboolean is_free =
        !g_file_test(end, G_FILE_TEST_EXISTS) ||
        (gw_language_of_path(end) == NULL &&
         (gw_grades_check_replacing(end, FALSE, NULL) || gw_grades_check_replacing(end, TRUE, NULL) ||
          gw_check_replacing(end, gw_is_grades_file, NULL, "", NULL)));
    return (is_free && gw_path_is_within(folder, parent)) ||
           gw_fail(error, GW_ERROR_LOSS, _("it belongs to a submission, and those are never changed"));
}

static void append_member(GString *out, const char *key, const char *text)
{
    g_string_append_printf(out, "\"%s\": ", key);
    gw_append_json_string(out, text, G_MAXLONG);
    g_string_append(out, ", ");
}

static void append_json_row(GString *out, const GArray *columns, const GwGradeRow *row)
{
    g_string_append_c(out, '{');
    for (guint i = 0; i < columns->len; i++) {
        const GwColumn *column = &g_array_index(columns, GwColumn, i);
        g_autofree char *text = gw_column_text(column, row);
        const int number = gw_column_number(column, row);
        if (gw_column_is_a_number(column))
            g_string_append_printf(out, "\"%s\": %s, ", column->key,
                                   number >= 0 ? gw_phrase("%d", number).text : "null");
        else
            append_member(out, column->key, text);
    }
    for (int i = 0; i < N_MORE; i++) {
        g_autofree char *text = more_text(row, i);
        append_member(out, more_keys[i], text);
    }
    append_member(out, "student", row->student);
    append_member(out, "id", row->id);
    const double mark = gw_grade_row_mark(row);
    g_string_append_printf(out, "\"mark\": %s, ", mark >= 0 ? gw_mark_text(mark).text : "null");
    append_member(out, "comment", row->comment);
    g_string_append(out, "\"warnings\": [");
    for (char **warning = row->warnings; *warning != NULL; warning++)
        gw_append_json_string(g_string_append(out, warning > row->warnings ? ", " : ""), *warning, G_MAXLONG);
    g_string_append_printf(out, "], \"not_run\": %d, ", row->not_run);
    gw_where_append_json(&(GwWhere){{&(GwSource){row->fault.path}, row->fault.line},
                                    row->is_located ? row->fault.text : NULL,
                                    .blame.part = row->blame},
                         out);
    g_string_append_c(out, '}');
}

char *gw_grades_json(const GwGrades *grades)
{
    const GwTrials *trials = grades->problem->trials;
    g_autoptr(GArray) columns = gw_grade_columns(grades->problem, GW_FOR_PROGRAMS);
    g_autoptr(GPtrArray) groups = gw_grades_group(grades);
    GString *out = g_string_new(NULL);
    g_string_printf(out, "{\"problem\": \"%s\", \"sandbox\": %s, \"inputs\": {", grades->problem->id,
                    grades->terms.limits.is_confined ? "true" : "false");
    for (int i = 0; i < trials->n_kinds; i++)
        g_string_append_printf(out, "%s\"%s\": %d", i > 0 ? ", " : "", trials->kinds[i].name,
                               trials->kinds[i].variants);
    g_string_append(out, "},\n\"submissions\": [");
    for (guint i = 0; i < grades->rows->len; i++)
        append_json_row(g_string_append(out, i > 0 ? ",\n" : "\n"), columns, grades->rows->pdata[i]);
    g_string_append(out, "],\n\"groups\": [");
    for (guint i = 0; i < groups->len; i++) {
        const GPtrArray *group = groups->pdata[i];
        append_member(g_string_append(out, i > 0 ? ",\n{" : "\n{"), "title",
                      ((const GwGradeRow *)group->pdata[0])->group);
        for (guint k = 0; k < group->len; k++)
            gw_append_json_string(g_string_append(out, k > 0 ? ", " : "\"names\": ["),
                                  ((const GwGradeRow *)group->pdata[k])->name, G_MAXLONG);
        g_string_append(out, "]}");
    }
    return g_string_free(g_string_append(out, "]}\n"), FALSE);
}
