#include "core/base/arguments.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/problems/catalog.h"

void gw_scenario_options_clear(GwScenarioOptions *options)
{
    g_free(options->problem);
    g_free(options->strategy);
}

void gw_scenario_options_add(GwScenarioOptions *options, GOptionContext *context)
{
    const GOptionEntry entries[] = {
        {"problem", 0, 0, G_OPTION_ARG_STRING, &options->problem,
         N_("Read the input as this problem, whatever it looks like"), "navigation|knight|beer"},
        {"strategy", 0, 0, G_OPTION_ARG_STRING, &options->strategy,
         N_("Anna and Bruno’s strategy (the file’s, else 10)"), "10|12|13|14"},
        {NULL},
    };
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
}

gboolean gw_argument_fail(GError **error, const char *option, const char *text, const char *expected)
{
    return gw_fail(error, GW_ERROR_INPUT, _("--%s: found “%s”, expected %s"), option,
                   gw_excerpt(text, strlen(text)).text, expected);
}

gboolean gw_argument_number(const char *option, const char *text, GwRange range, int *value, GError **error)
{
    gint64 number = *value;
    if (text != NULL && !g_ascii_string_to_signed(text, 10, range.min, range.max, &number, NULL))
        return gw_argument_fail(error, option, text, gw_range_name(range).text);
    *value = (int)number;
    return TRUE;
}

gboolean gw_argument_setting(const GwSetting *setting, const char *text, int *value, GError **error)
{
    gint64 number = 0;
    if (!g_ascii_string_to_signed(text, 10, 0, G_MAXINT, &number, NULL) ||
        !gw_setting_allows(setting, number))
        return gw_argument_fail(error, setting->keyword, text, gw_setting_allowed_values(setting).text);
    *value = (int)number;
    return TRUE;
}

/* The value must suit the problem that has the setting. A scenario of another problem has no use for it. */
static gboolean read_strategy(const GwScenarioOptions *options, GwScenario *scenario, GError **error)
{
    for (int i = 0; options->strategy != NULL && i < GW_N_PROBLEMS; i++) {
        const GwProblem *problem = gw_catalog_get(i);
        const int setting = gw_problem_find_setting(problem, "strategy");
        int value = 0;
        if (setting < 0)
            continue;
        if (!gw_argument_setting(&problem->settings[setting], options->strategy, &value, error))
            return FALSE;
        if (scenario != NULL && scenario->problem == problem)
            scenario->settings[setting] = value;
    }
    return TRUE;
}

const GwProblem *gw_scenario_options_problem(const GwScenarioOptions *options)
{
    return options->problem != NULL ? gw_catalog_find(options->problem) : NULL;
}

gboolean gw_scenario_options_check(const GwScenarioOptions *options, GError **error)
{
    if (options->problem != NULL && gw_scenario_options_problem(options) == NULL)
        return gw_argument_fail(error, "problem", options->problem, gw_catalog_ids().text);
    return read_strategy(options, NULL, error);
}

void gw_scenario_options_apply(const GwScenarioOptions *options, GwScenario *scenario)
{
    read_strategy(options, scenario, NULL);
}

char *gw_argument_display_name(const char *path)
{
    return g_str_equal(path, "-") ? g_strdup("<stdin>") : g_filename_display_name(path);
}

GwScenario *gw_scenario_options_load(const GwScenarioOptions *options, const char *path, char **complaint)
{
    g_autoptr(GError) error = NULL;
    if (!gw_scenario_options_check(options, &error)) {
        *complaint = g_strdup(error->message);
        return NULL;
    }
    g_autoptr(GBytes) bytes = gw_file_read(path, NULL, &error);
    g_autoptr(GwScenario) scenario =
        bytes != NULL ? gw_scenario_read(bytes, gw_scenario_options_problem(options), NULL, &error) : NULL;
    if (scenario == NULL) {
        g_autofree char *name = gw_argument_display_name(path);
        g_autofree char *described = gw_error_describe(error, name);
        *complaint = g_error_matches(error, GW_ERROR, GW_ERROR_AMBIGUOUS)
                         ? g_strdup_printf(_("%s; choose one with --problem"), described)
                         : g_steal_pointer(&described);
        return NULL;
    }
    gw_scenario_options_apply(options, scenario);
    return g_steal_pointer(&scenario);
}
