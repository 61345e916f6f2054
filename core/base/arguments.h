/* What both programs do alike with their command lines: exit statuses, and the options that choose a
 * scenario. */
#pragma once

#include "core/formats/formats.h"

typedef enum {
    GW_EXIT_SUCCESS,
    GW_EXIT_VERDICT,  /* a verdict against the program or the file */
    GW_EXIT_UNUSABLE, /* input or arguments that cannot be used */
} GwExit;

/* The values of --problem and --strategy; NULL where not given. */
typedef struct {
    char *problem;
    char *strategy;
} GwScenarioOptions;

void gw_scenario_options_clear(GwScenarioOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GwScenarioOptions, gw_scenario_options_clear)

void gw_scenario_options_add(GwScenarioOptions *options, GOptionContext *context);

/* Whether the values make sense, whatever the file. */
gboolean gw_scenario_options_check(const GwScenarioOptions *options, GError **error);

/* For options that have been checked: the problem that was named, or NULL; and the settings that were given.
 */
const GwProblem *gw_scenario_options_problem(const GwScenarioOptions *options);
void gw_scenario_options_apply(const GwScenarioOptions *options, GwScenario *scenario);

/* Reads a file ("-" is standard input) and applies the options. On failure, `complaint` is the line to print.
 */
GwScenario *gw_scenario_options_load(const GwScenarioOptions *options, const char *path, char **complaint);

/* The name that messages use for a path. */
char *gw_argument_display_name(const char *path);

/* Reads a whole number within a range, if the option was given at all. The error names the option. */
gboolean gw_argument_number(const char *option, const char *text, GwRange range, int *value, GError **error);

/* Reads the value of the option that is named after this setting. */
gboolean gw_argument_setting(const GwSetting *setting, const char *text, int *value, GError **error);

/* Fails with "OPTION: found TEXT, expected …". */
gboolean gw_argument_fail(GError **error, const char *option, const char *text, const char *expected);
