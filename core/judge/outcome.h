/* How a user's program did on one input, or that it did not compile. */
#pragma once

#include "core/model/answer.h"
#include "core/model/scenario.h"
#include "core/run/process.h"

typedef enum {
    GW_VERDICT_ACCEPTED,
    GW_VERDICT_WRONG_ANSWER,
    GW_VERDICT_TIME_LIMIT,
    GW_VERDICT_MEMORY_LIMIT,
    GW_VERDICT_OUTPUT_LIMIT,
    GW_VERDICT_RUNTIME_ERROR,
    GW_VERDICT_COMPILE_ERROR,
} GwVerdict;

/* Any of the pointers may be NULL. */
typedef struct {
    GwVerdict verdict;
    int code;     /* the n of "Wrong Answer [n]", where the contest has them */
    char *detail; /* a sentence on what went wrong */
    GwScenario *input;
    char *output, *errors, *expected;

    int part;           /* of the program, that was running or being judged */
    int case_index;     /* where it went wrong */
    int focus;          /* and on which piece; or -1 */
    GPtrArray *answers; /* of GwAnswer, for each case that it came to; NULL unless the terms want them */

    gint32 cost; /* what the contest scores a right program by, if anything; the highest counts */
    int costliest_case;
    gboolean is_partial;    /* time ran out for checks that go beyond the contest's */
    gboolean is_miscounted; /* too few words, or too many */
    gboolean is_misshapen;  /* the right words, on the wrong lines */
    int cpu_ms, memory_mib;
} GwOutcome;

void gw_outcome_clear(GwOutcome *outcome);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GwOutcome, gw_outcome_clear)

/* Replaces one outcome with another, which is left empty. */
void gw_outcome_move(GwOutcome *to, GwOutcome *from);

/* Never translated. */
const char *gw_verdict_name(GwVerdict verdict);

/* Takes in a run's output and its time and memory. FALSE, with the verdict set, unless it ended well. */
gboolean gw_outcome_take_run(GwOutcome *outcome, const GwRun *run, GwLimits limits);

/* Sets the verdict and its sentence. */
void gw_outcome_fail(GwOutcome *outcome, GwVerdict verdict, const char *format, ...) G_GNUC_PRINTF(3, 4);
