#include "core/formats/remarks.h"

#include "core/formats/encoding.h"
#include "core/formats/native-notes.h"
#include "core/formats/native.h"

/* The first thing in the data that Gridwalk would not write itself, or NULL. */
static const char *find_remark(const char *at, const char *end, gboolean is_native)
{
    for (; at < end; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        const char *after_text = is_native ? gw_quoted_text_end(at, end) : NULL;
        if (after_text != NULL)
            at = after_text - 1;
        else if (!g_unichar_isspace(character) && character != '-' &&
                 !(is_native ? g_ascii_isalnum(*at) : g_ascii_isdigit(*at)))
            return at;
    }
    return NULL;
}

/* A fence's other half is below the data, and goes with the remarks there. */
static void append_heading(GString *out, const char *text, const char *end)
{
    g_autofree char *heading = g_strndup(text, (gsize)(end - text));
    g_auto(GStrv) lines = g_regex_split_simple("\\R", heading, 0, 0);
    for (char **line = lines; line[0] != NULL && line[1] != NULL; line++)
        if (!g_str_has_prefix(*line, "```") && !g_str_has_prefix(*line, "~~~"))
            g_string_append_printf(out, "%s\n", *line);
}

GBytes *gw_scenario_rewrite(const GwScenario *scenario, GwFormat format, GBytes *old, gboolean may_drop,
                            GError **error)
{
    g_autoptr(GBytes) content = gw_scenario_write(scenario, format, error);
    g_autoptr(GBytes) text = content != NULL ? gw_decode_text(old, NULL) : NULL;
    if (text == NULL)
        return g_steal_pointer(&content);

    GwLexer lexer = gw_lexer(text);
    gw_lexer_skip_titles(&lexer, GW_NATIVE_KEYWORD);
    const GwToken first = gw_lexer_next(&lexer);
    const char *line = first.start;
    while (line > lexer.text && line[-1] != '\n' && line[-1] != '\r')
        line--;
    const char *remark = find_remark(line, lexer.end, gw_token_is(&first, GW_NATIVE_KEYWORD));
    if (remark != NULL && !may_drop) {
        const GwLocation location = gw_text_locate(lexer.text, remark, 1);
        gw_fail_at(error, GW_ERROR_LOSS, location,
                   _("Comments and marks among or below the numbers are not kept. The first is on line %d."),
                   location.line);
        return NULL;
    }
    GString *out = g_string_new(NULL);
    append_heading(out, lexer.text, line);
    g_string_append_len(out, g_bytes_get_data(content, NULL), (gssize)g_bytes_get_size(content));
    return g_string_free_to_bytes(out);
}
