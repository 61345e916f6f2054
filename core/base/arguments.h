/* What both programs do alike with their command lines: exit statuses, and complaints about options. */
#pragma once

#include "core/base/point.h"

typedef enum {
    GW_EXIT_SUCCESS,
    GW_EXIT_VERDICT,  /* a verdict against the program or the file */
    GW_EXIT_UNUSABLE, /* input or arguments that cannot be used */
} GwExit;

/* The name that messages use for a path. */
char *gw_argument_display_name(const char *path);
char *gw_argument_output_name(const char *path);

/* Reads a whole number within a range, if the option was given at all. The error names the option. */
gboolean gw_argument_number(const char *option, const char *text, GwRange range, int *value, GError **error);

/* Fails with "OPTION: found TEXT, expected …". */
gboolean gw_argument_fail(GError **error, const char *option, const char *text, const char *expected);

GwExit gw_exit_for(const GError *error);
