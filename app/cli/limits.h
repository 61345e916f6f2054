/* The options that `check` and `grade` share. */
#pragma once

#include "core/judge/check.h"

/* As they were typed. */
typedef struct {
    char *time, *wall, *memory, *output, *seed, *input_name, *output_name, *encoding;
    gboolean no_extra_time, no_sandbox, no_line;
} GwCliLimits;

void gw_cli_limits_clear(GwCliLimits *limits);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GwCliLimits, gw_cli_limits_clear)

#define GW_CLI_NO_LINE_OPTION(limits)                                \
    {                                                                \
        "no-line", 0, 0, G_OPTION_ARG_NONE, &(limits)->no_line,      \
            N_("Do not look for the line where it goes wrong"), NULL \
    }

void gw_cli_limits_add(GwCliLimits *limits, GOptionContext *context);
/* The check borrows from them. */
gboolean gw_cli_limits_read(const GwCliLimits *limits, GwCheck *check, GError **error);

gboolean gw_cli_seconds(const char *option, const char *text, int *milliseconds, GError **error);

/* For JSON, which is the same in every locale. */
void gw_cli_speak_plainly(void);
