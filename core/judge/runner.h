/* How a problem's solutions are built and run. Most read standard input, but not all. */
#pragma once

#include "core/run/program.h"

/* Both functions return FALSE only if nothing could be judged. A failure of the program is in the outcome. */
typedef struct GwRunner {
    const char *wants; /* what the user should hand in */
    gboolean (*build)(GwProgram *program, GwOutcome *outcome, GError **error);
    /* Runs it on the outcome's input, in an empty folder. It may be called from several threads at once. */
    gboolean (*run)(const GwProgram *program, const GwTempFolder *folder, const GwCancel *cancel,
                    GwOutcome *outcome, GError **error);
    /* Where the contest scores a cost: its line for a right program, and the score. Else NULL. */
    GwPhrase (*accepted)(gint32 cost);
    int (*score)(gint32 cost);
} GwRunner;

/* For programs that print one word for each case, or for each piece of the focus role. */
extern const GwRunner gw_runner_by_case, gw_runner_by_piece;

/* Whether two outputs have the same words. */
gboolean gw_outputs_match(const char *a, const char *b);
