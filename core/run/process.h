/* Running one command under a warden. No shell is ever involved. */
#pragma once

#include "core/base/cancel.h"
#include "core/run/sandbox.h"
#include "core/run/warden.h"

typedef struct {
    GwWardenReport report;
    char *output, *errors; /* valid UTF-8 */
    GBytes *recording;     /* NULL unless the limits ask for one */
} GwRun;

/* Valid UTF-8, in which a NUL is this sign. */
#define GW_SHOWN_NUL "\u2400"
char *gw_output_as_text(const char *bytes, gsize size);

void gw_run_clear(GwRun *run);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GwRun, gw_run_clear)

static inline gboolean gw_run_succeeded(const GwRun *run)
{
    return run->report.ending == GW_ENDED_EXITED && run->report.code == 0;
}

/* A sentence on how a run ended that did not succeed. */
char *gw_run_describe_ending(const GwRun *run, GwLimits limits);

/* `input_path` and `sandbox` may be NULL. FALSE if it could not be started or was cancelled, not if it merely
 * failed. */
gboolean gw_process_run(const char *const *command, const char *folder, const char *input_path,
                        GwLimits limits, const GwSandbox *sandbox, const GwCancel *cancel, GwRun *run,
                        GError **error);
