#include "app/cli/cli.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/process-setup.h"
#include "core/formats/judge-text.h"
#include "core/formats/opening.h"
#include "core/formats/remarks.h"
#include "core/formats/replacing.h"

/* A file may be converted onto itself, as long as that costs it nothing. */
static GBytes *rewrite_in_place(const GwScenario *scenario, const char *path, const char *encoding,
                                const char *losses, GError **error)
{
    g_autoptr(GBytes) old = gw_file_read(path, NULL, error);
    if (old == NULL)
        return NULL;
    g_auto(GwContents) before = {.encoding = encoding};
    gw_contents_read(old, &gw_catalog, scenario->problem, &before, NULL);
    losses = before.is_plain ? losses : _("It holds more than the input.");
    if (before.format != gw_format_for_name(path) || losses != NULL) {
        gw_fail(error, GW_ERROR_LOSS, "%s", losses != NULL ? losses : _("It would change its format."));
        return NULL;
    }
    return gw_scenario_rewrite(scenario, before.format, old, encoding, FALSE, error);
}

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
    g_autoptr(GError) error = NULL;
    const gboolean is_in_place = gw_path_replaces(files[1], files[0]);
    if (!is_in_place && !gw_check_replacing_scenario(files[1], &gw_catalog,
                                                     format == GW_FORMAT_NATIVE ? scenario : NULL, &error))
        return gw_cli_complain_about_output(files[1], error);
    g_autoptr(GBytes) content = is_in_place
                                    ? rewrite_in_place(scenario, files[1], options.encoding, losses, &error)
                                    : gw_scenario_write(scenario, format, &error);
    if (g_error_matches(error, GW_ERROR, GW_ERROR_INPUT))
        return gw_cli_complain_about(files[0], error);
    if (g_error_matches(error, GW_ERROR, GW_ERROR_LOSS))
        g_prefix_error(&error, "%s ", _("OUT is the input itself."));
    else if (losses != NULL)
        gw_cli_complain(_("warning: judge text cannot hold everything. %s"), losses);

    const gboolean written = content != NULL && gw_file_write(files[1], content, gw_signals_hold(), &error);
    gw_signals_release();
    return written ? GW_EXIT_SUCCESS : gw_cli_complain_about_output(files[1], error);
}
