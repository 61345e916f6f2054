#include "core/grade/page.h"

#include "core/grade/columns.h"

static const char head[] = GW_HTML_HEAD
    "<style>\n"
    ":root { color-scheme: light dark; font: 15px/1.45 system-ui, sans-serif; }\n"
    "body { margin: 2em; }\n"
    "table { border-collapse: collapse; font-size: 13px; }\n"
    "th, td { padding: .3em .5em; border-bottom: 1px solid #8885; text-align: left; vertical-align: top; }\n"
    "th, .number, .short { white-space: nowrap; }\n"
    ".number { text-align: right; font-variant-numeric: tabular-nums; }\n"
    ".short { background: #e534; }\n"
    "blockquote { white-space: pre-wrap; }\n"
    "dt { font-weight: bold; margin-top: .7em; }\n"
    "pre { padding: .7em; background: #8882; white-space: pre-wrap; overflow-wrap: anywhere; }\n"
    "</style>\n";

void gw_html_append(GString *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *markup = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    g_string_append(out, markup);
}

static void append_groups(GString *out, const GwGrades *grades)
{
    g_autoptr(GPtrArray) groups = gw_grades_group(grades);
    gw_html_append(out, "<h2>%s</h2>\n<dl>\n", _("By mistake"));
    for (guint i = 0; i < groups->len; i++) {
        const GPtrArray *group = groups->pdata[i];
        const GwGradeRow *first = group->pdata[0];
        gw_html_append(out, "<dt>%u × %s</dt>\n<dd>", group->len, first->group);
        if (first->mistake != NULL && first->advice != NULL)
            gw_html_append(out, "%s<br>", first->advice);
        for (guint k = 0; k < group->len; k++) {
            const GwGradeRow *row = group->pdata[k];
            gw_html_append(out, "%s<a href=\"#s%d\">%s</a>", k > 0 ? ", " : "", row->number,
                           gw_grade_row_title(row));
        }
        gw_html_append(out, "</dd>\n");
    }
    gw_html_append(out, "</dl>\n");
}

static void append_table(GString *out, const GwGrades *grades)
{
    g_autoptr(GArray) columns = gw_grade_columns(grades->problem, gw_grades_readers(grades));
    gw_html_append(out, "<h2>%s</h2>\n<table>\n<tr>", _("Submissions"));
    for (guint i = 0; i < columns->len; i++)
        gw_html_append(out, "<th>%s</th>", g_array_index(columns, GwColumn, i).title);
    for (guint k = 0; k < grades->rows->len; k++) {
        const GwGradeRow *row = grades->rows->pdata[k];
        gw_html_append(out, "</tr>\n<tr><td><a href=\"#s%d\">%s</a></td>", row->number,
                       gw_grade_row_title(row));
        for (guint i = 1; i < columns->len; i++) {
            const GwColumn *column = &g_array_index(columns, GwColumn, i);
            g_autofree char *text = gw_column_text(column, row);
            gw_html_append(out, "<td class=\"%s%s\">%s</td>", gw_column_is_a_number(column) ? "number" : "",
                           gw_column_falls_short(column, row) ? " short" : "", text);
        }
    }
    gw_html_append(out, "</tr>\n</table>\n");
}

static void append_submission(GString *out, const GwGradeRow *row)
{
    g_autofree char *account = gw_grade_row_describe(row);
    g_auto(GStrv) paragraphs = g_strsplit(account, "\n", -1);
    gw_html_append(out, "<h3 id=\"s%d\">%s</h3>\n", row->number, gw_grade_row_title(row));
    for (char **paragraph = paragraphs; *paragraph != NULL; paragraph++)
        gw_html_append(out, "<p>%s</p>\n", *paragraph);
    g_autofree char *evidence = gw_grade_row_evidence(row);
    if (row->comment != NULL)
        gw_html_append(out, "<blockquote>%s</blockquote>\n", row->comment);
    if (*evidence != '\0')
        gw_html_append(out, "<pre>%s</pre>\n", evidence);
}

char *gw_grades_html(const GwGrades *grades)
{
    GString *out = g_string_new(head);
    gw_html_append(out, "<title>%1$s</title>\n<h1>%1$s</h1>\n", _(grades->problem->title));
    if (!grades->terms.limits.is_confined)
        gw_html_append(out, "<p>%s</p>\n", _("The programs ran with no sandbox."));
    append_groups(out, grades);
    append_table(out, grades);
    for (guint i = 0; i < grades->rows->len; i++)
        append_submission(out, grades->rows->pdata[i]);
    return g_string_free(out, FALSE);
}
