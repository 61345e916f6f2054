#include "core/judge/where.h"

#include "core/base/text.h"

char *gw_where_text(const GwWhere *where)
{
    g_autofree char *line = where != NULL && where->says != NULL && !where->is_the_advice
                                ? gw_source_line_say(where->line, where->says)
                                : NULL;
    const char *blame = where != NULL ? where->blame.says : NULL;
    return line != NULL ? g_strjoin("\n", line, blame, NULL) : g_strdup(blame);
}

void gw_where_append_json(const GwWhere *where, GString *out)
{
    g_string_append(out, "\"where\": ");
    if (where != NULL && where->says != NULL) {
        g_autofree char *file = g_filename_display_basename(where->line.source->path);
        gw_append_json_string(g_string_append(out, "{\"file\": "), file, G_MAXLONG);
        g_string_append_printf(out, ", \"line\": %d, \"says\": ", where->line.number);
        gw_append_json_string(out, where->says, G_MAXLONG);
    }
    g_string_append(out, where != NULL && where->says != NULL ? "}" : "null");
    gw_append_json_string(g_string_append(out, ", \"blame\": "), where != NULL ? where->blame.part : NULL,
                          G_MAXLONG);
}

void gw_where_free(GwWhere *where)
{
    g_free(where->says);
    g_free(where->mended_line);
    g_free(where->blame.says);
    if (where->blame.proof != NULL) {
        gw_scenario_free(where->blame.proof->cases);
        g_bytes_unref(where->blame.proof->shared);
        g_free(where->blame.proof);
    }
    g_free(where);
}
