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
    g_string_printf(out, "# %s\n", _(problem->title));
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
        else
            g_string_append_printf(out,
                                   block->kind == GW_BLOCK_HEADING ? "## %s\n"
                                   : block->kind == GW_BLOCK_CODE  ? "```\n%s\n```\n"
                                                                   : "%s\n",
                                   text);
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

static void append_latex(GString *out, const char *text)
{
    /* Plain ASCII, so that any LaTeX takes it. */
    static const char *const signs[][2] = {{"≤", "$\\le$"},      {"×", "$\\times$"}, {"−", "$-$"},
                                           {"’", "'"},           {"“", "``"},        {"”", "''"},
                                           {"\n- ", "\n\\item "}};
    g_autoptr(GRegex) code = g_regex_new("`(.*?)`", 0, 0, NULL);
    g_autofree char *typed = g_regex_replace(code, text, -1, 0, "\\\\texttt{\\1}", 0, NULL);
    const gboolean is_list = g_str_has_prefix(text, "- ");
    g_autoptr(GString) latex = g_string_new(NULL);
    g_string_printf(latex, is_list ? "\\begin{itemize}\n%s\n\\end{itemize}" : "%s", typed);
    for (gsize i = 0; i < G_N_ELEMENTS(signs); i++)
        g_string_replace(latex, signs[i][0], signs[i][1], 0);
    g_string_append_printf(out, "\n%s\n", latex->str);
}

char *gw_statement_latex(const GwProblem *problem)
{
    g_auto(GwLocaleScope) english = gw_locale_enter(GW_LOCALE_ENGLISH);
    GString *out = g_string_new(NULL);
    g_string_printf(out, "\\problemname{%s}\n", problem->title);
    for (const GwBlock *block = problem->statement;
         block->kind != GW_BLOCK_END && block[1].kind != GW_BLOCK_SAMPLE; block++) {
        if (block->kind == GW_BLOCK_HEADING)
            g_string_append_printf(out, "\n\\section*{%s}\n", block->text);
        else if (block->kind == GW_BLOCK_TEXT)
            append_latex(out, gw_block_text(block));
    }
    return g_string_free(out, FALSE);
}
