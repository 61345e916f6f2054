/* The options with which both programs choose a scenario: --problem, --encoding, and the settings that
 * problems offer. */
#pragma once

#include "core/base/arguments.h"
#include "core/formats/contents.h"

/* The values as they were typed; NULL where not given. */
typedef struct {
    const GwCatalog *catalog;
    char *problem, *encoding;
    char **settings; /* GW_MAX_SETTINGS for each problem; may be NULL */
} GwScenarioOptions;

GwScenarioOptions gw_scenario_options_copy(const GwScenarioOptions *options);
void gw_scenario_options_clear(GwScenarioOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GwScenarioOptions, gw_scenario_options_clear)

/* For options whose catalog is set. */
void gw_scenario_options_add(GwScenarioOptions *options, GOptionContext *context);

/* Whether the values make sense, whatever the file. */
gboolean gw_scenario_options_check(const GwScenarioOptions *options, GError **error);

/* For checked options: the problem that was named, or NULL; and the settings that were given. */
const GwProblem *gw_scenario_options_problem(const GwScenarioOptions *options);
void gw_scenario_options_apply(const GwScenarioOptions *options, GwScenario *scenario);

/* Reads a file ("-" is standard input) and applies the options. On failure, `complaint` is the line to print.
 * `figure` may be NULL, or gets the settings of a figure.
 */
GwScenario *gw_scenario_options_load(const GwScenarioOptions *options, const char *path, GKeyFile **figure,
                                     char **complaint);

/* The option that is named after a setting, and the reading of its value if it was given. */
GOptionEntry gw_setting_option(const GwSetting *setting, const char *help, char **text);
gboolean gw_setting_read_option(const GwSetting *setting, const char *text, int *value, GError **error);

/* The value of --focus, if it was given, as an index. */
gboolean gw_option_read_focus(const char *text, const GwCase *test_case, int *focus, GError **error);
