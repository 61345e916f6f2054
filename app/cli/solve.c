#include "app/cli/cli.h"
#include "core/formats/posts/posted-answer.h"
#include "core/model/narrator.h"

GwExit gw_cli_solve(GOptionContext *context, char **arguments)
{
    g_auto(GwScenarioOptions) options = {&gw_catalog};
    gboolean every_cell = FALSE;
    gboolean explain = FALSE;
    int focus = 0;
    const GOptionEntry entries[] = {
        {"every-cell", 0, 0, G_OPTION_ARG_NONE, &every_cell,
         N_("Grade Bruno on every cell, not only on his own"), NULL},
        {"explain", 0, 0, G_OPTION_ARG_NONE, &explain, N_("Add routes and reasons"), NULL},
        {"focus", 0, 0, G_OPTION_ARG_INT, &focus, N_("The candidate or target that the steps lead to"),
         "NUMBER"},
        {NULL},
    };
    gw_scenario_options_add(&options, context);
    g_auto(GStrv) files = gw_cli_parse(context, entries, arguments, (GwRange){0, 1});
    g_autoptr(GwScenario) scenario =
        files != NULL ? gw_cli_load(&options, files[0], GW_CLI_FINISHED_CASES) : NULL;
    if (scenario == NULL)
        return GW_EXIT_UNUSABLE;

    const GwProblem *problem = scenario->problem;
    g_autoptr(GString) out = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    const gboolean accepted =
        problem->solver->judge(scenario, every_cell ? GW_DEPTH_THOROUGH : GW_DEPTH_ANSWER, out, &error);
    if (error != NULL)
        return gw_cli_complain("%s", error->message);
    /* The reasons may take a while. */
    gw_cli_flush(out);
    g_autofree char *difference = gw_posted_answer_difference(scenario);
    if (explain || difference != NULL)
        fflush(stdout);
    if (difference != NULL)
        gw_cli_complain("%s", difference);
    for (int i = 0; explain && i < gw_scenario_count(scenario); i++) {
        GwQuery query = gw_query(scenario, i, GW_DEPTH_EXPLAINED);
        if (problem->focus_role >= 0)
            query.focus = focus - gw_role_first_number(&problem->roles[problem->focus_role]);
        g_string_append_c(out, '\n');
        g_string_append_printf(out, _("Case %d: "), i + 1);
        gw_explain(&query, out);
        gw_cli_flush(out);
    }
    return accepted ? GW_EXIT_SUCCESS : GW_EXIT_VERDICT;
}
