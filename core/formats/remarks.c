#include "core/formats/remarks.h"

#include "core/formats/encoding.h"
#include "core/formats/native-notes.h"
#include "core/formats/native.h"
#include "core/formats/rows.h"

/* The first thing in the data that Gridwalk would not write itself, or NULL. */
static const char *find_remark(const char *at, const char *end, gboolean is_native, const char *cells)
{
    for (; at < end; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        const char *after_text = is_native ? gw_quoted_text_end(at, end) : NULL;
        if (after_text != NULL)
            at = after_text - 1;
        else if (!g_unichar_isspace(character) && character != '-' && strchr(cells, *at) == NULL &&
                 !(is_native ? g_ascii_isalnum(*at) : g_ascii_isdigit(*at)))
            return at;
    }
    return NULL;
}

/* So many lines, byte for byte. A fence's other half is below the data, and goes with the remarks there. */
static void append_heading(GString *out, GBytes *old, int lines)
{
    const char *at = g_bytes_get_data(old, NULL);
    for (const char *const end = at + g_bytes_get_size(old); lines > 0 && at < end; lines--) {
        const char *line = at;
        while (at < end && *at != '\n' && *at != '\r')
            at++;
        if (at - line < 3 || (memcmp(line, "```", 3) != 0 && memcmp(line, "~~~", 3) != 0))
            g_string_append_c(g_string_append_len(out, line, at - line), '\n');
        at += end - at > 1 && at[0] == '\r' && at[1] == '\n' ? 2 : 1;
    }
}

/* The start of the line that the data starts on. `remark` gets the first from there on, or NULL. */
static const char *find_data(GBytes *text, const GwProblem *problem, const char **remark)
{
    g_autofree char *cells = gw_rows_characters(problem);
    GwLexer lexer = gw_lexer(text);
    gw_lexer_skip_titles(&lexer, GW_NATIVE_KEYWORD);
    const GwToken first = gw_lexer_next(&lexer);
    const char *line = first.start;
    while (line > lexer.text && line[-1] != '\n' && line[-1] != '\r')
        line--;
    *remark = find_remark(line, lexer.end, gw_token_is(&first, GW_NATIVE_KEYWORD), cells);
    return line;
}

gboolean gw_text_has_remarks(GBytes *text, const GwProblem *problem)
{
    const char *remark = NULL;
    const char *data = find_data(text, problem, &remark);
    return remark != NULL || find_remark(gw_lexer(text).text, data, FALSE, "") != NULL;
}

GBytes *gw_scenario_rewrite(const GwScenario *scenario, GwFormat format, GBytes *old, const char *encoding,
                            gboolean may_drop, GError **error)
{
    GwLocation undecoded = {0};
    g_autoptr(GBytes) content = gw_scenario_write(scenario, format, error);
    g_autoptr(GBytes) text = content != NULL ? gw_decode_text(old, encoding, &undecoded, NULL) : NULL;
    if (text == NULL)
        return g_steal_pointer(&content);

    const char *const start = gw_lexer(text).text;
    const char *remark = NULL;
    const char *data = find_data(text, scenario->problem, &remark);
    if (remark != NULL && !may_drop) {
        const GwLocation location = gw_text_locate(start, remark, 1);
        gw_fail_at(error, GW_ERROR_LOSS, location,
                   _("Comments and marks among or below the numbers are not kept. The first is on line %d."),
                   location.line);
        return NULL;
    }
    int lines = 0;
    for (const char *at = start; at < data; at++)
        lines += *at == '\n' || (*at == '\r' && at[1] != '\n');
    /* What was not decoded goes back as it came. */
    GString *out = g_string_new(NULL);
    append_heading(out, undecoded.line > 0 ? old : text, lines);
    g_string_append_len(out, g_bytes_get_data(content, NULL), (gssize)g_bytes_get_size(content));
    return g_string_free_to_bytes(out);
}
