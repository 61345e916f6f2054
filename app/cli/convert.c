#include "app/cli/cli.h"
#include "core/base/files.h"
#include "core/formats/judge-text.h"

GwExit gw_cli_convert(GOptionContext *context, char **arguments)
{
    g_auto(GwScenarioOptions) options = {&gw_catalog};
    gw_scenario_options_add(&options, context);
    g_auto(GStrv) files = gw_cli_parse(context, NULL, arguments, (GwRange){2, 2});
    if (files == NULL)
        return GW_EXIT_UNUSABLE;

    /* Nobody is there to be asked, so a case is never dropped. A setting is, with a warning. */
    const GwFormat format = gw_format_for_name(files[1]);
    g_autoptr(GwScenario) scenario = gw_cli_load(
        &options, files[0], format == GW_FORMAT_NATIVE ? GW_CLI_ANY_CASES : GW_CLI_FINISHED_CASES);
    if (scenario == NULL)
        return GW_EXIT_UNUSABLE;
    g_autofree char *losses = format == GW_FORMAT_JUDGE_TEXT ? gw_judge_text_losses(scenario) : NULL;
    if (losses != NULL)
        gw_cli_complain(_("warning: judge text cannot hold everything. %s"), losses);

    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) content = gw_scenario_write(scenario, format, &error);
    if (content == NULL || !gw_file_write(files[1], content, NULL, &error))
        return gw_cli_complain_about(files[1], error);
    return GW_EXIT_SUCCESS;
}
