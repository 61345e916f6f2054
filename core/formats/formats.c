#include "core/formats/formats.h"

#include "core/base/files.h"
#include "core/formats/encoding.h"
#include "core/formats/judge-text.h"
#include "core/formats/native.h"

static GwScenario *read_native(GwLexer lexer, const GwCatalog *catalog, const GwProblem *problem,
                               GError **error)
{
    g_autoptr(GwScenario) scenario = gw_native_read(lexer, catalog, error);
    if (scenario != NULL && problem != NULL && scenario->problem != problem) {
        gw_fail_at(error, GW_ERROR_INPUT, (GwLocation){1, 1, 0},
                   _("found a scenario for %s, expected one for %s"), scenario->problem->id, problem->id);
        return NULL;
    }
    return g_steal_pointer(&scenario);
}

static gboolean has_zero_width(const GwLexer *lexer)
{
    for (const char *at = lexer->at; at < lexer->end; at = g_utf8_next_char(at))
        if ((guchar)*at >= 0x80 && g_unichar_type(g_utf8_get_char(at)) == G_UNICODE_FORMAT)
            return TRUE;
    return FALSE;
}

static GwScenario *read_judge_text(GwLexer lexer, const GwCatalog *catalog, const GwProblem *problem,
                                   const char *suspect_title, GError **error)
{
    g_autoptr(GError) failure = NULL;
    GwScenario *scenario = gw_judge_text_read(lexer, catalog, problem, &failure);
    if (scenario == NULL && failure->code == GW_ERROR_INPUT && has_zero_width(&lexer)) {
        lexer.joins_across_zero_width = TRUE;
        scenario = gw_judge_text_read(lexer, catalog, problem, NULL);
    }
    if (scenario != NULL)
        return scenario;

    if (suspect_title == NULL)
        g_propagate_error(error, g_steal_pointer(&failure));
    else
        gw_fail_at(error, failure->code, gw_error_location(failure), _("%s; line %d was taken for a title"),
                   failure->message, gw_text_locate(lexer.text, suspect_title, 0).line);
    return NULL;
}

/* With no line of numbers, the first word is to blame: on a line that has digits, if there is one. */
static void fail_without_data(GwLexer lexer, const char *suspect_title, GError **error)
{
    if (suspect_title != NULL)
        lexer.at = suspect_title;
    GwToken token = gw_lexer_next(&lexer);
    while (token.kind == GW_TOKEN_NUMBER)
        token = gw_lexer_next(&lexer);
    gw_token_fail_expected(&token, &lexer, _("the numbers of an input"), error);
}

GwScenario *gw_scenario_parse(GBytes *text, const GwCatalog *catalog, const GwProblem *problem,
                              GwFormat *format, GError **error)
{
    GwLexer lexer = gw_lexer(text);
    const char *suspect_title = gw_lexer_skip_titles(&lexer, GW_NATIVE_KEYWORD);
    GwLexer ahead = lexer;
    const GwToken first = gw_lexer_next(&ahead);
    if (first.kind == GW_TOKEN_END) {
        fail_without_data(gw_lexer(text), suspect_title, error);
        return NULL;
    }
    const gboolean native = gw_token_is(&first, GW_NATIVE_KEYWORD);
    if (format != NULL)
        *format = native ? GW_FORMAT_NATIVE : GW_FORMAT_JUDGE_TEXT;
    return native ? read_native(lexer, catalog, problem, error)
                  : read_judge_text(lexer, catalog, problem, suspect_title, error);
}

GwScenario *gw_scenario_read(GBytes *bytes, const GwCatalog *catalog, const GwProblem *problem,
                             GwFormat *format, GError **error)
{
    g_autoptr(GBytes) text =
        gw_check_input_size(g_bytes_get_size(bytes), error) ? gw_decode_text(bytes, NULL, NULL, error) : NULL;
    return text != NULL ? gw_scenario_parse(text, catalog, problem, format, error) : NULL;
}

GwScenario *gw_scenario_read_text(const char *text, const GwCatalog *catalog, const GwProblem *problem,
                                  GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    return gw_scenario_read(bytes, catalog, problem, NULL, error);
}

GwFormat gw_format_for_name(const char *name)
{
    g_autofree char *lower = g_ascii_strdown(name, -1);
    return g_str_has_suffix(lower, GW_NATIVE_SUFFIX) ? GW_FORMAT_NATIVE : GW_FORMAT_JUDGE_TEXT;
}

GBytes *gw_scenario_write(const GwScenario *scenario, GwFormat format, GError **error)
{
    if (format == GW_FORMAT_NATIVE && gw_notes_are_undecoded(&scenario->notes)) {
        gw_fail_undecoded(error, scenario->notes.undecoded);
        g_prefix_error(error, "%s ", _("The title or the notes could not be read, and would be lost."));
        return NULL;
    }
    char *text = format == GW_FORMAT_NATIVE ? gw_native_write(scenario) : gw_judge_text_write(scenario);
    if (text == NULL) {
        gw_scenario_check_finished(scenario, error);
        return NULL;
    }
    return g_bytes_new_take(text, strlen(text));
}
