/* gridwalk-cli: what its subcommands share. Each is a `main` of its own, in a file of its name. */
#pragma once

#include <stdio.h>

#include "core/base/error.h"
#include "core/formats/scenario-options.h"
#include "core/problems/catalog.h"
#include "core/source/languages.h"

GwExit gw_cli_solve(GOptionContext *context, char **arguments);
GwExit gw_cli_flags(GOptionContext *context, char **arguments);
GwExit gw_cli_bruno(GOptionContext *context, char **arguments);
GwExit gw_cli_validate(GOptionContext *context, char **arguments);
GwExit gw_cli_convert(GOptionContext *context, char **arguments);

GwExit gw_cli_generate(GOptionContext *context, char **arguments);
GwExit gw_cli_check(GOptionContext *context, char **arguments);
GwExit gw_cli_grade(GOptionContext *context, char **arguments);
GwExit gw_cli_package(GOptionContext *context, char **arguments);
GwExit gw_cli_sweep(GOptionContext *context, char **arguments);
GwExit gw_cli_trace(GOptionContext *context, char **arguments);
GwExit gw_cli_statement(GOptionContext *context, char **arguments);
GwExit gw_cli_problems(GOptionContext *context, char **arguments);
GwExit gw_cli_starter(GOptionContext *context, char **arguments);

/* The values of --seed and --language, which need not be given. */
gboolean gw_cli_seed(const char *text, guint32 *seed, GError **error);
gboolean gw_cli_language(const char *text, const GwLanguage **language, GError **error);

/* Parses the options, and returns the operands if there are so many. Complains and returns NULL if not. */
GStrv gw_cli_parse(GOptionContext *context, const GOptionEntry *entries, char **arguments, GwRange operands);

/* The same, for a command that must be given --problem. */
GStrv gw_cli_parse_for_problem(GOptionContext *context, const GOptionEntry *entries, char **arguments,
                               GwRange operands, const GwProblem **problem);

typedef enum { GW_CLI_ANY_CASES, GW_CLI_FINISHED_CASES } GwCliNeed;

/* A NULL path is standard input. Complains and returns NULL if anything is wrong. */
GwScenario *gw_cli_load(const GwScenarioOptions *options, const char *path, GwCliNeed need);

/* Prints in the terminal’s encoding. */
void gw_cli_say(FILE *stream, const char *text);

/* These print on standard error, and return GW_EXIT_UNUSABLE. */
GwExit gw_cli_complain(const char *format, ...) G_GNUC_PRINTF(1, 2);
GwExit gw_cli_complain_about(const char *path, const GError *error);
GwExit gw_cli_complain_about_output(const char *path, const GError *error);

/* Writes to standard output and empties the string. A failure is reported when the program ends. */
void gw_cli_flush(GString *out);
