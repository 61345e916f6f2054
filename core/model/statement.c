#include "core/model/statement.h"

const char *gw_block_text(const GwBlock *block)
{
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
