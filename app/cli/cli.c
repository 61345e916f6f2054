#include "app/cli/cli.h"
#include "core/base/process-setup.h"

#include <stdio.h>

gboolean gw_cli_seed(const char *text, guint32 *seed, GError **error)
{
    guint64 number = *seed;
    if (text != NULL && !g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT32, &number, NULL))
        return gw_argument_fail(error, "seed", text, "0..4,294,967,295");
    *seed = (guint32)number;
    return TRUE;
}

gboolean gw_cli_language(const char *text, const GwLanguage **language, GError **error)
{
    g_autofree char *keywords = gw_language_keywords();
    *language = gw_language_find(text);
    return gw_languages_check(error) &&
           (*language != NULL || text == NULL || gw_argument_fail(error, "language", text, keywords));
}

void gw_cli_say(FILE *stream, const char *text)
{
    g_autofree char *converted = g_get_charset(NULL) ? NULL : gw_text_for_terminal(text);
    fputs(converted != NULL ? converted : text, stream);
}

GwExit gw_cli_complain(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    gw_cli_say(stderr, message);
    fputc('\n', stderr);
    return GW_EXIT_UNUSABLE;
}

GwExit gw_cli_complain_about(const char *path, const GError *error)
{
    g_autofree char *name = gw_argument_display_name(path);
    g_autofree char *described = gw_error_describe(error, name);
    return gw_cli_complain("%s", described);
}

GwExit gw_cli_complain_about_output(const char *path, const GError *error)
{
    g_autofree char *name = gw_argument_output_name(path);
    g_autofree char *described = gw_error_describe(error, name);
    return gw_cli_complain("%s", described);
}

void gw_cli_flush(GString *out)
{
    gw_cli_say(stdout, out->str);
    g_string_truncate(out, 0);
}

GStrv gw_cli_parse(GOptionContext *context, const GOptionEntry *entries, char **arguments, GwRange operands)
{
    g_auto(GStrv) found = NULL;
    const GOptionEntry rest[] = {{G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &found, NULL, NULL},
                                 {NULL}};
    g_option_context_add_main_entries(context, rest, NULL);
    if (entries != NULL)
        g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);

    g_auto(GStrv) unparsed = g_strdupv(arguments);
    g_autoptr(GError) error = NULL;
    if (g_option_context_parse_strv(context, &unparsed, &error)) {
        const guint count = found != NULL ? g_strv_length(found) : 0;
        if (gw_range_holds(operands, count))
            return found != NULL ? g_steal_pointer(&found) : g_new0(char *, 1);
        gw_fail(&error, GW_ERROR_INPUT, _("found %u file names, expected %s"), count,
                gw_range_name(operands).text);
    }
    gw_cli_complain(_("%s: %s. Try “%s --help”."), g_get_prgname(), error->message, g_get_prgname());
    return NULL;
}

GStrv gw_cli_parse_for_problem(GOptionContext *context, const GOptionEntry *entries, char **arguments,
                               GwRange operands, const GwProblem **problem)
{
    g_autofree char *id = NULL;

    const GOptionEntry naming[] = {
        {"problem", 0, 0, G_OPTION_ARG_STRING, &id,
         N_("The problem: its id, its number on Baekjoon, or the path of its file"), "P"},
        {NULL}};
    g_option_context_add_main_entries(context, naming, GETTEXT_PACKAGE);
    g_auto(GStrv) found = gw_cli_parse(context, entries, arguments, operands);
    g_autoptr(GError) error = NULL;
    *problem = id != NULL ? gw_catalog_choose(&gw_catalog, id, &error) : NULL;
    if (found == NULL || *problem != NULL)
        return g_steal_pointer(&found);
    if (id == NULL)
        gw_fail(&error, GW_ERROR_INPUT, _("Name the problem with --problem %s."),
                gw_catalog_ids(&gw_catalog));
    gw_cli_complain("%s", error->message);
    return NULL;
}

GwScenario *gw_cli_load(const GwScenarioOptions *options, const char *path, GwCliNeed need)
{
    path = path != NULL ? path : "-";
    g_autofree char *complaint = NULL;
    g_autoptr(GwScenario) scenario = gw_scenario_options_load(options, path, NULL, &complaint);
    g_autoptr(GError) error = NULL;
    if (scenario == NULL)
        gw_cli_complain("%s", complaint);
    else if (need == GW_CLI_FINISHED_CASES && !gw_scenario_check_finished(scenario, &error))
        gw_cli_complain_about(path, error);
    else
        return g_steal_pointer(&scenario);
    return NULL;
}
