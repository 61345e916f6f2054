#include "app/cli/cli.h"

#include "core/source/starters.h"

GwExit gw_cli_starter(GOptionContext *context, char **arguments)
{
    const GwProblem *problem = NULL;
    g_autofree char *language_name = NULL;
    gboolean solved = FALSE;
    const GOptionEntry entries[] = {
        {"language", 0, 0, G_OPTION_ARG_STRING, &language_name, N_("The language"), "L"},
        {"solved", 0, 0, G_OPTION_ARG_NONE, &solved, N_("Print a model solution"), NULL},
        {NULL},
    };
    g_auto(GStrv) none = gw_cli_parse_for_problem(context, entries, arguments, (GwRange){0, 0}, &problem);
    if (none == NULL)
        return GW_EXIT_UNUSABLE;
    g_autoptr(GError) error = NULL;
    const GwLanguage *language = NULL;
    const char *source = gw_cli_language(language_name, &language, &error)
                             ? gw_starter(problem, language, solved, &error)
                             : NULL;
    if (source == NULL)
        return gw_cli_complain("%s", error->message);
    fputs(source, stdout);
    return GW_EXIT_SUCCESS;
}
