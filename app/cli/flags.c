#include "app/cli/cli.h"
#include "core/problems/navigation/navigation.h"
#include "core/problems/navigation/solver.h"

static void print_flags(const GwNavigationResult *result, GString *out)
{
    const int size = result->island.size;
    for (int i = 0; i < size * size; i++) {
        gw_append_int(out, result->flags[i]);
        g_string_append_c(out, (i + 1) % size == 0 ? '\n' : ' ');
    }
    gw_cli_flush(out);
}

GwExit gw_cli_flags(GOptionContext *context, char **arguments)
{
    g_auto(GwScenarioOptions) options = {&gw_catalog};
    gw_scenario_options_add(&options, context);
    g_auto(GStrv) files = gw_cli_parse(context, NULL, arguments, (GwRange){0, 1});
    if (files == NULL)
        return GW_EXIT_UNUSABLE;
    if (options.problem != NULL && !g_str_equal(options.problem, gw_navigation.id))
        return gw_cli_complain(_("--problem: only navigation has flags"));

    g_autoptr(GwScenario) scenario = gw_cli_load(&options, files[0], GW_CLI_ANY_CASES);
    if (scenario == NULL)
        return GW_EXIT_UNUSABLE;
    if (scenario->problem != &gw_navigation) {
        g_autoptr(GError) error = NULL;
        gw_fail_at(&error, GW_ERROR_INPUT, (GwLocation){1, 1, 0},
                   _("found a scenario for %s, expected one for %s"), scenario->problem->id,
                   gw_navigation.id);
        return gw_cli_complain_about(files[0] != NULL ? files[0] : "-", error);
    }

    g_autoptr(GString) out = g_string_new(NULL);
    for (int i = 0; i < gw_scenario_count(scenario); i++) {
        g_autoptr(GwResult) result = gw_solve_case(scenario, i, GW_DEPTH_ANSWER);
        if (i > 0)
            g_string_append_c(out, '\n');
        print_flags((const GwNavigationResult *)result, out);
    }
    return GW_EXIT_SUCCESS;
}
