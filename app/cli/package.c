#include "core/grade/package.h"

#include "app/cli/cli.h"
#include "core/base/process-setup.h"

GwExit gw_cli_package(GOptionContext *context, char **arguments)
{
    g_autofree char *problem_id = NULL;
    const GOptionEntry entries[] = {GW_CLI_PROBLEM_OPTION(&problem_id), {NULL}};
    g_auto(GStrv) folder = gw_cli_parse(context, entries, arguments, (GwRange){1, 1});
    if (folder == NULL)
        return GW_EXIT_UNUSABLE;
    g_autoptr(GError) error = NULL;
    const GwProblem *problem = gw_cli_required_problem(problem_id, &error);
    if (problem == NULL)
        return gw_cli_complain("%s", error->message);
    const gboolean written = gw_package_write(problem, folder[0], gw_signals_hold(), &error);
    gw_signals_release();
    return written ? GW_EXIT_SUCCESS : gw_cli_complain_about_output(folder[0], error);
}
