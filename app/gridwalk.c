/* gridwalk: opens the window, or writes a figure without one. */
#include <stdio.h>

#include "core/base/error.h"
#include "core/base/paths.h"
#include "core/base/process-setup.h"
#include "core/problems/catalog.h"
#include "ui/draw/export-command.h"
#include "ui/program/solution.h"
#include "ui/window/application.h"

static GwExit complain(const char *message)
{
    g_autofree char *converted = gw_text_for_terminal(message);
    fprintf(stderr, "%s\n", converted);
    return GW_EXIT_UNUSABLE;
}

static gboolean replaces_any(const char *out, char **files)
{
    for (; files != NULL && *files != NULL; files++)
        if (gw_path_replaces(out, *files))
            return TRUE;
    return FALSE;
}

static GwExit export_figure(GwExportOptions *options, const GwScenarioOptions *scenario_options, char **files)
{
    if (files == NULL || g_strv_length(files) != 1)
        return complain(_("gridwalk: --export needs exactly one FILE to draw"));
    g_autofree char *complaint = NULL;
    g_autoptr(GKeyFile) figure = NULL;
    g_autoptr(GwScenario) scenario =
        gw_scenario_options_load(scenario_options, files[0], &figure, &complaint);
    if (scenario == NULL)
        return complain(complaint);
    const gboolean is_one_reel =
        options->flags[GW_OPTION_PAGES] || gw_file_type_of(options->out) >= GW_FILE_GIF;
    if (options->texts[GW_OPTION_STEP] != NULL && is_one_reel)
        return complain(_("gridwalk: an animation, a lesson or a deck takes --steps A-B, and no --step"));
    if (options->texts[GW_OPTION_STEPS] != NULL && !is_one_reel && !options->flags[GW_OPTION_EVERY_STEP])
        return complain(_("gridwalk: --steps needs a .gif, an .html, --pages or --every-step"));
    options->encoding = scenario_options->encoding;
    if (figure != NULL)
        gw_export_options_restore(options, figure);

    g_autoptr(GError) error = NULL;
    GwExport export;
    g_autoptr(GwResult) result = gw_export_options_resolve(
        options, scenario, &export, options->solution != NULL ? gw_signals_hold() : NULL, &error);
    gw_signals_release();
    if (result == NULL) {
        complain(error->message);
        return gw_exit_for(error);
    }
    g_auto(GStrv) paths = gw_export_paths(&export, options->out, gw_result_count_steps(result));
    const char *out = options->out;
    for (char **path = paths; *path != NULL && error == NULL; path++) {
        if (replaces_any(*path, files) || replaces_any(*path, options->solution))
            gw_fail(&error, GW_ERROR_LOSS, _("OUT is the input itself."));
        else if (!gw_figure_check_replacing(*path, &error))
            out = *path;
    }
    if (error == NULL)
        gw_export_write(result, &export, options->out, gw_signals_hold(), NULL, &error);
    gw_signals_release();
    if (error == NULL)
        return GW_EXIT_SUCCESS;
    g_autofree char *name = gw_argument_output_name(out);
    complaint = gw_error_describe(error, name);
    return complain(complaint);
}

static GwExit open_window(const GwScenarioOptions *options, char **files)
{
    g_autoptr(GError) error = NULL;
    if (!gw_scenario_options_check(options, &error))
        return complain(error->message);
    gw_application_prepare();
    if (!gtk_init_check())
        return complain(_("gridwalk: there is no display to open a window on. A figure needs none:\n"
                          "  gridwalk --export figure.png FILE"));
    return gw_application_run(options, files);
}

int main(int argc, char **argv)
{
    gw_process_set_up();
    g_set_prgname(GW_APP_ID);

    g_auto(GwScenarioOptions) scenario_options = {&gw_catalog};
    g_auto(GwExportOptions) export_options = {0};
    g_auto(GStrv) files = NULL;
    gboolean version = FALSE;
    const GOptionEntry entries[] = {
        {"version", 0, 0, G_OPTION_ARG_NONE, &version, N_("Print the version"), NULL},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &files, NULL, NULL},
        {NULL},
    };
    g_autofree char *examples = g_strconcat(
        _("Examples:"),
        "\n  gridwalk input.txt\n  gridwalk --export step.svg --step 3 --theme print town.gridwalk\n", NULL);
    g_autoptr(GOptionContext) context = g_option_context_new("[FILE…]");
    g_option_context_set_summary(context,
                                 _("A workbench for contest problems about finding one’s way on a grid."));
    g_option_context_set_description(context, examples);
    gw_export_options_add(&export_options, context);
    gw_scenario_options_add(&scenario_options, context);
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);

    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse(context, &argc, &argv, &error)) {
        g_autofree char *message =
            g_strdup_printf(_("%s: %s. Try “%s --help”."), "gridwalk", error->message, "gridwalk");
        return complain(message);
    }
    if (version) {
        puts("gridwalk " GW_VERSION);
        return GW_EXIT_SUCCESS;
    }
    if (export_options.out != NULL)
        return export_figure(&export_options, &scenario_options, files);
    if (gw_export_options_any(&export_options))
        return complain(_("gridwalk: the options that describe a figure need --export OUT"));
    if (export_options.no_sandbox)
        gw_solutions_decline_sandbox();
    return open_window(&scenario_options, files);
}
