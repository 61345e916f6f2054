#include "app/cli/cli.h"

#include "core/model/statement.h"

GwExit gw_cli_statement(GOptionContext *context, char **arguments)
{
    g_autofree char *problem_id = NULL;
    const GOptionEntry entries[] = {GW_CLI_PROBLEM_OPTION(&problem_id), {NULL}};
    g_auto(GStrv) none = gw_cli_parse(context, entries, arguments, (GwRange){0, 0});
    if (none == NULL)
        return GW_EXIT_UNUSABLE;
    g_autoptr(GError) error = NULL;
    const GwProblem *problem = gw_cli_required_problem(problem_id, &error);
    if (problem == NULL)
        return gw_cli_complain("%s", error->message);
    g_autofree char *statement = gw_statement_markdown(problem);
    gw_cli_say(stdout, statement);
    return GW_EXIT_SUCCESS;
}
