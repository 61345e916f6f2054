#include "app/cli/cli.h"
#include "core/base/files.h"
#include "core/formats/encoding.h"
#include "core/formats/lexer.h"
#include "core/problems/navigation/navigation.h"
#include "core/problems/navigation/strategies/ladder.h"

/* Reads the line that starts at `token`, and leaves `token` at the start of the next. */
static gboolean read_view(GwLexer *lexer, GwToken *token, const GwStrategy *strategy, GwView *view,
                          GError **error)
{
    const GwRange flags = {1, strategy->largest_flag};
    const GwToken first = *token;
    for (int i = 0; i < GW_VIEW_CELLS; i++, *token = gw_lexer_next(lexer)) {
        if (i > 0 && token->starts_line)
            return gw_fail_at(error, GW_ERROR_INPUT, gw_token_locate(&first, lexer),
                              _("found %d flags on the line, expected nine"), i);
        if (token->kind != GW_TOKEN_NUMBER || !gw_range_holds(flags, token->value))
            return gw_token_fail_expected(
                token, lexer, gw_phrase(_("%s, in %s"), _("a flag"), gw_range_name(flags).text).text, error);
        view->flags[i] = (gint32)token->value;
    }
    return token->starts_line ||
           gw_token_fail_expected(token, lexer, _("the end of the line after nine flags"), error);
}

static gboolean answer_views(GBytes *text, const GwStrategy *strategy, int count, GString *out,
                             GError **error)
{
    GwLexer lexer = gw_lexer(text);
    for (GwToken token = gw_lexer_next(&lexer); token.kind != GW_TOKEN_END;) {
        const GwToken first = token;
        GwView view;
        if (!read_view(&lexer, &token, strategy, &view, error))
            return FALSE;
        const GwActions answer = strategy->bruno(strategy, count, &view);
        g_auto(GwExplanation) reasons = {0};
        if (answer.length == 0 || !strategy->explain_view(strategy, count, &view, -1, &reasons))
            return gw_fail_at(error, GW_ERROR_INPUT, gw_token_locate(&first, &lexer),
                              _("Anna never writes these nine flags under strategy %d"),
                              strategy->largest_flag);
        for (int i = 0; i < count; i++) {
            gw_append_int(out, answer.toward[i]);
            g_string_append_c(out, i + 1 < count ? ' ' : '\n');
        }
    }
    return TRUE;
}

GwExit gw_cli_bruno(GOptionContext *context, char **arguments)
{
    const GwSetting *setting = &gw_navigation.settings[GW_SETTING_STRATEGY];
    g_autofree char *count_text = NULL;
    g_autofree char *strategy_text = NULL;
    g_autofree char *encoding = NULL;
    const GOptionEntry entries[] = {
        {"candidates", 0, 0, G_OPTION_ARG_STRING, &count_text, N_("How many candidates there are (7)"), "K"},
        gw_setting_option(setting, N_("Anna and Bruno’s strategy (8)"), &strategy_text),
        GW_ENCODING_OPTION(&encoding),
        {NULL},
    };
    g_auto(GStrv) files = gw_cli_parse(context, entries, arguments, (GwRange){0, 1});
    if (files == NULL)
        return GW_EXIT_UNUSABLE;

    int strategy = setting->standard;
    int count = GW_MAX_CANDIDATES;
    g_autoptr(GError) error = NULL;
    if (!gw_argument_number("candidates", count_text, (GwRange){1, GW_MAX_CANDIDATES}, &count, &error) ||
        !gw_encoding_check(encoding, &error) ||
        !gw_setting_read_option(setting, strategy_text, &strategy, &error))
        return gw_cli_complain("%s", error->message);

    const char *path = files[0] != NULL ? files[0] : "-";
    g_autoptr(GBytes) bytes = gw_file_read(path, NULL, &error);
    GwLocation undecoded = {0};
    g_autoptr(GBytes) text = bytes != NULL ? gw_decode_text(bytes, encoding, &undecoded, &error) : NULL;
    g_autoptr(GString) out = g_string_new(NULL);
    if (text == NULL || !answer_views(text, gw_strategy(strategy), count, out, &error)) {
        gw_error_add_undecoded(&error, undecoded);
        return gw_cli_complain_about(path, error);
    }
    gw_cli_flush(out);
    return GW_EXIT_SUCCESS;
}
