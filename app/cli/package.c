#include "core/grade/package.h"

#include "app/cli/cli.h"
#include "core/base/process-setup.h"

GwExit gw_cli_package(GOptionContext *context, char **arguments)
{
    const GwProblem *problem = NULL;
    g_auto(GStrv) folder = gw_cli_parse_for_problem(context, NULL, arguments, (GwRange){1, 1}, &problem);
    if (folder == NULL)
        return GW_EXIT_UNUSABLE;
    g_autoptr(GError) error = NULL;
    const gboolean written = gw_package_write(problem, folder[0], gw_signals_hold(), &error);
    gw_signals_release();
    if (g_error_matches(error, GW_ERROR, GW_ERROR_PROBLEM))
        return gw_cli_complain("%s", error->message);
    return written ? GW_EXIT_SUCCESS : gw_cli_complain_about_output(folder[0], error);
}
