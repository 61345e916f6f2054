#include "core/model/statement.h"

#include <md4c-html.h>

const char *gw_block_text(const GwBlock *block)
{
    if (block->compose != NULL)
        return block->compose(block->data);
    return block->kind == GW_BLOCK_CODE || block->kind == GW_BLOCK_SAMPLE ? block->text : _(block->text);
}

const GwBlock *gw_statement_sample(const GwProblem *problem, int number)
{
    for (const GwBlock *block = problem->statement; block->kind != GW_BLOCK_END; block++)
        if (block->kind == GW_BLOCK_SAMPLE && --number == 0)
            return block;
    return NULL;
}

/* The only markup in a block's text, beside the "- " of a list. */
#define CODE "`([^`\\n]+)`"

/* Appends text with a backslash before whatever else Markdown would act on, and with no margin. */
static void append_markdown(GString *out, const char *before, const char *text)
{
    g_autoptr(GRegex) margin = g_regex_new("^[ \\t]+", G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GRegex) signs = g_regex_new(
        CODE "(*SKIP)(*FAIL)|[\\\\`*_<&#[~|]|^[>+=]|^-(?! )|^\\d+\\K[.)](?= )", G_REGEX_MULTILINE, 0, NULL);
    g_autofree char *flush = g_regex_replace_literal(margin, text, -1, 0, "", 0, NULL);
    g_autofree char *escaped = g_regex_replace(signs, flush, -1, 0, "\\\\\\0", 0, NULL);
    g_string_append_printf(out, "%s%s\n", before, escaped);
}

static void append_table(GString *out, const char *table)
{
    g_auto(GStrv) rows = g_strsplit(table, "\n", -1);
    for (int i = 0; rows[i] != NULL; i++) {
        g_auto(GStrv) cells = g_strsplit(rows[i], "|", -1);
        g_autofree char *row = g_strjoinv(" | ", cells);
        g_string_append_printf(out, "| %s |\n", row);
        for (int k = 0; i == 0 && cells[k] != NULL; k++)
            g_string_append(out, cells[k + 1] != NULL ? "| --- " : "| --- |\n");
    }
}

char *gw_statement_markdown(const GwProblem *problem)
{
    GString *out = g_string_new(NULL);
    append_markdown(out, "# ", _(problem->title));
    int samples = 0;
    for (const GwBlock *block = problem->statement;
         block->kind != GW_BLOCK_END && block->kind < GW_BLOCK_HINT; block++) {
        const char *text = gw_block_text(block);
        g_string_append_c(out, '\n');
        if (block->kind == GW_BLOCK_TABLE)
            append_table(out, text);
        else if (block->kind == GW_BLOCK_SAMPLE)
            g_string_append_printf(out, "### %s\n\n```\n%s\n```\n\n%s\n\n```\n%s\n```\n",
                                   gw_phrase(_("Sample %d"), ++samples).text, text, _("Answer:"),
                                   block->answer);
        else if (block->kind == GW_BLOCK_CODE)
            g_string_append_printf(out, "```\n%s\n```\n", text);
        else
            append_markdown(out, block->kind == GW_BLOCK_HEADING ? "## " : "", text);
    }
    return g_string_free(out, FALSE);
}

static void append_html(const MD_CHAR *text, MD_SIZE size, void *out)
{
    g_string_append_len(out, text, size);
}

char *gw_statement_html(const GwProblem *problem)
{
    G_GNUC_UNUSED g_auto(GwLocaleScope) language = gw_locale_enter(GW_LOCALE_ENGLISH);
    g_autofree char *markdown = gw_statement_markdown(problem);
    g_autofree char *head = g_markup_printf_escaped(
        "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n<title>%s</title>\n</head>\n<body>\n",
        problem->title);
    GString *out = g_string_new(head);
    md_html(markdown, (MD_SIZE)strlen(markdown), append_html, out, MD_FLAG_TABLES | MD_FLAG_NOHTML, 0);
    return g_string_free(g_string_append(out, "</body>\n</html>\n"), FALSE);
}

/* The signs of Gridwalk's own text become plain ASCII, so that any LaTeX takes them. */
static void append_latex_line(GString *out, const char *text)
{
    static const char *const signs[][2] = {{"≤", "$\\le$"},
                                           {"≥", "$\\ge$"},
                                           {"×", "$\\times$"},
                                           {"−", "$-$"},
                                           {"‘", "`"},
                                           {"’", "'"},
                                           {"“", "``"},
                                           {"”", "''"},
                                           {"\\", "\\textbackslash{}"},
                                           {"^", "\\textasciicircum{}"},
                                           {"~", "\\textasciitilde{}"},
                                           {"<", "\\textless{}"},
                                           {">", "\\textgreater{}"},
                                           {"|", "\\textbar{}"},
                                           {"`", "\\textasciigrave{}"},
                                           {"[", "{[}"}};
    g_autoptr(GRegex) code = g_regex_new(CODE, 0, 0, NULL);
    g_auto(GStrv) parts = g_regex_split(code, text, 0);
    for (int part = 0; parts[part] != NULL; part++) {
        g_string_append(out, part % 2 == 1 ? "\\texttt{" : "");
        for (const char *at = parts[part]; *at != '\0'; at = g_utf8_next_char(at)) {
            gsize i = 0;
            while (i < G_N_ELEMENTS(signs) && !g_str_has_prefix(at, signs[i][0]))
                i++;
            if (i < G_N_ELEMENTS(signs))
                g_string_append(out, signs[i][1]);
            else
                g_string_append_unichar(g_string_append(out, strchr("#$%&_{}", *at) != NULL ? "\\" : ""),
                                        g_utf8_get_char(at));
        }
        g_string_append(out, part % 2 == 1 ? "}" : "");
    }
}

/* As in Markdown, a list goes on until an empty line. */
static void append_latex(GString *out, const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    gboolean is_in_list = FALSE;
    g_string_append_c(out, '\n');
    for (char **line = lines; *line != NULL; line++) {
        const gboolean is_item = g_str_has_prefix(g_strstrip(*line), "- ");
        if (is_item)
            g_string_append(out, is_in_list ? "\\item " : "\\begin{itemize}\n\\item ");
        append_latex_line(out, *line + (is_item ? 2 : 0));
        g_string_append_c(out, '\n');
        is_in_list |= is_item;
        if (is_in_list && (line[1] == NULL || *g_strstrip(line[1]) == '\0')) {
            g_string_append(out, "\\end{itemize}\n");
            is_in_list = FALSE;
        }
    }
}

char *gw_statement_latex(const GwProblem *problem)
{
    G_GNUC_UNUSED g_auto(GwLocaleScope) english = gw_locale_enter(GW_LOCALE_ENGLISH);
    GString *out = g_string_new("\\problemname{");
    append_latex_line(out, problem->title);
    g_string_append(out, "}\n");
    for (const GwBlock *block = problem->statement;
         block->kind != GW_BLOCK_END && block[1].kind != GW_BLOCK_SAMPLE; block++) {
        if (block->kind == GW_BLOCK_HEADING)
            g_string_append_printf(out, "\n\\section*{%s}\n", block->text);
        else if (block->kind == GW_BLOCK_TEXT)
            append_latex(out, gw_block_text(block));
    }
    return g_string_free(out, FALSE);
}
