#include "app/cli/cli.h"

#include "core/model/statement.h"

GwExit gw_cli_statement(GOptionContext *context, char **arguments)
{
    const GwProblem *problem = NULL;
    g_auto(GStrv) none = gw_cli_parse_for_problem(context, NULL, arguments, (GwRange){0, 0}, &problem);
    if (none == NULL)
        return GW_EXIT_UNUSABLE;
    g_autofree char *statement = gw_statement_markdown(problem);
    gw_cli_say(stdout, statement);
    return GW_EXIT_SUCCESS;
}
