#include "core/formats/scenario-options.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/formats/encoding.h"
#include "core/formats/opening.h"

static int count_texts(const GwScenarioOptions *options)
{
    return options->settings != NULL ? options->catalog->count * GW_MAX_SETTINGS : 0;
}

GwScenarioOptions gw_scenario_options_copy(const GwScenarioOptions *options)
{
    const GwScenarioOptions copy = {options->catalog, g_strdup(options->problem), g_strdup(options->encoding),
                                    g_new(char *, count_texts(options))};
    for (int i = 0; i < count_texts(options); i++)
        copy.settings[i] = g_strdup(options->settings[i]);
    return copy;
}

void gw_scenario_options_clear(GwScenarioOptions *options)
{
    g_free(options->problem);
    g_free(options->encoding);
    for (int i = 0; i < count_texts(options); i++)
        g_free(options->settings[i]);
    g_free(options->settings);
}

GOptionEntry gw_setting_option(const GwSetting *setting, const char *help, char **text)
{
    return (GOptionEntry){setting->keyword, 0, 0, G_OPTION_ARG_STRING, text, help, setting->option.values};
}

gboolean gw_setting_read_option(const GwSetting *setting, const char *text, int *value, GError **error)
{
    gint64 number = *value;
    if (text != NULL && (!g_ascii_string_to_signed(text, 10, 0, G_MAXINT, &number, NULL) ||
                         !gw_setting_allows(setting, number)))
        return gw_argument_fail(error, setting->keyword, text, gw_setting_allowed_values(setting).text);
    *value = (int)number;
    return TRUE;
}

void gw_scenario_options_add(GwScenarioOptions *options, GOptionContext *context)
{
    const GOptionEntry entries[] = {
        {"problem", 0, 0, G_OPTION_ARG_STRING, &options->problem,
         N_("Read the input as this problem, whatever it looks like"), "P"},
        GW_ENCODING_OPTION(&options->encoding),
        {NULL},
    };
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
    options->settings = g_new0(char *, options->catalog->count *GW_MAX_SETTINGS);
    for (int i = 0; i < count_texts(options); i++) {
        const GwProblem *problem = options->catalog->problems[i / GW_MAX_SETTINGS];
        const GwSetting *setting =
            i % GW_MAX_SETTINGS < problem->n_settings ? &problem->settings[i % GW_MAX_SETTINGS] : NULL;
        if (setting != NULL && setting->option.help != NULL)
            g_option_context_add_main_entries(
                context,
                (const GOptionEntry[]){
                    gw_setting_option(setting, setting->option.help, &options->settings[i]), {NULL}},
                GETTEXT_PACKAGE);
    }
}

static gboolean read_settings(const GwScenarioOptions *options, const GwProblem *problem, int *values,
                              GError **error)
{
    /* Only problems in C have settings. */
    const int first = gw_catalog_index(options->catalog, problem) * GW_MAX_SETTINGS;
    for (int i = 0; options->settings != NULL && i < problem->n_settings; i++)
        if (!gw_setting_read_option(&problem->settings[i], options->settings[first + i], &values[i], error))
            return FALSE;
    return TRUE;
}

const GwProblem *gw_scenario_options_problem(const GwScenarioOptions *options)
{
    return options->problem != NULL ? gw_catalog_choose(options->catalog, options->problem, NULL) : NULL;
}

gboolean gw_scenario_options_check(const GwScenarioOptions *options, GError **error)
{
    if (options->problem != NULL && gw_catalog_choose(options->catalog, options->problem, error) == NULL)
        return FALSE;
    for (int i = 0; i < options->catalog->count; i++)
        if (!read_settings(options, options->catalog->problems[i], (int[GW_MAX_SETTINGS]){0}, error))
            return FALSE;
    return gw_encoding_check(options->encoding, error);
}

void gw_scenario_options_apply(const GwScenarioOptions *options, GwScenario *scenario)
{
    read_settings(options, scenario->problem, scenario->settings, NULL);
}

GwScenario *gw_scenario_options_load(const GwScenarioOptions *options, const char *path, GKeyFile **figure,
                                     char **complaint)
{
    g_autoptr(GError) error = NULL;
    if (!gw_scenario_options_check(options, &error)) {
        *complaint = g_strdup(error->message);
        return NULL;
    }
    g_autoptr(GBytes) bytes = gw_file_read(path, NULL, &error);
    g_auto(GwContents) contents = {.encoding = options->encoding};
    if (bytes != NULL &&
        gw_contents_read(bytes, options->catalog, gw_scenario_options_problem(options), &contents, &error) &&
        contents.scenarios->len > 1)
        gw_fail_at(
            &error, GW_ERROR_INPUT, contents.second,
            _("a second input starts on line %d, and a command takes only one. The window opens them all"),
            contents.second.line);
    if (contents.scenarios == NULL || error != NULL) {
        g_autofree char *name = gw_argument_display_name(path);
        g_autofree char *described = gw_error_describe(error, name);
        *complaint = g_error_matches(error, GW_ERROR, GW_ERROR_AMBIGUOUS)
                         ? g_strdup_printf(_("%s; choose one with --problem"), described)
                         : g_steal_pointer(&described);
        return NULL;
    }
    GwScenario *scenario = g_ptr_array_steal_index(contents.scenarios, 0);
    gw_scenario_options_apply(options, scenario);
    if (figure != NULL)
        *figure = g_steal_pointer(&contents.figure);
    return scenario;
}

gboolean gw_option_read_focus(const char *text, const GwCase *test_case, int *focus, GError **error)
{
    const GwProblem *problem = test_case->problem;
    if (text == NULL)
        return TRUE;
    const int first =
        problem->focus_role >= 0 ? gw_role_first_number(&problem->roles[problem->focus_role]) : 0;
    gint64 number = 0;
    if (!g_ascii_string_to_signed(text, 10, first, G_MAXINT, &number, NULL) ||
        !gw_point_exists(gw_case_get(test_case, (GwPiece){problem->focus_role, (int)number - first})))
        return gw_argument_fail(error, "focus", text,
                                _("the number of a candidate or a target in this case"));
    *focus = (int)number - first;
    return TRUE;
}
