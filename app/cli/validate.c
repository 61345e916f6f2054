#include "app/cli/cli.h"
#include "core/model/contest.h"

GwExit gw_cli_validate(GOptionContext *context, char **arguments)
{
    g_auto(GwScenarioOptions) options = {&gw_catalog};
    gw_scenario_options_add(&options, context);
    g_auto(GStrv) files = gw_cli_parse(context, NULL, arguments, (GwRange){0, 1});
    g_autoptr(GwScenario) scenario = files != NULL ? gw_cli_load(&options, files[0], GW_CLI_ANY_CASES) : NULL;
    if (scenario == NULL)
        return GW_EXIT_UNUSABLE;

    g_autoptr(GPtrArray) breaches = gw_contest_breaches(scenario, G_MAXINT);
    g_autofree char *name = gw_argument_display_name(files[0] != NULL ? files[0] : "-");
    g_autoptr(GString) out = g_string_new(NULL);
    for (guint i = 0; i < breaches->len; i++)
        g_string_append_printf(out, "%s: %s\n", name, (const char *)breaches->pdata[i]);
    gw_cli_flush(out);
    return breaches->len == 0 ? GW_EXIT_SUCCESS : GW_EXIT_VERDICT;
}
