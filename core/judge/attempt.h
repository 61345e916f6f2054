/* One input given to a built program in the pool, and judged. */
#pragma once

#include "core/judge/runner.h"

/* A program and the terms on which it runs. */
typedef struct {
    GwProgram *program;
    GwLimits limits;
    GwUrgency urgency;
    GwFileNames files;            /* borrowed */
    gboolean forgives_a_time_out; /* since one may be the machine's fault */
    gboolean wants_answers;
} GwTerms;

typedef struct GwAttempt GwAttempt;

/* It keeps a copy of the input, and a reference to the program. */
GwAttempt *gw_attempt_start(const GwTerms *terms, const GwScenario *input);
void gw_attempt_cancel(GwAttempt *attempt);

/* Waits for it and frees it. FALSE if nothing could be judged; a failure of the program is in the outcome. */
gboolean gw_attempt_finish(GwAttempt *attempt, const GwCancel *cancel, GwOutcome *outcome, GError **error);

/* Stops it and frees it. */
void gw_attempt_call_off(GwAttempt *attempt);

static inline gboolean gw_attempt(const GwTerms *terms, const GwScenario *input, const GwCancel *cancel,
                                  GwOutcome *outcome, GError **error)
{
    return gw_attempt_finish(gw_attempt_start(terms, input), cancel, outcome, error);
}
