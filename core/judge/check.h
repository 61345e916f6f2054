/* Checking a built program: hunt for an input that it fails, shrink that, and name the mistake. */
#pragma once

#include "core/judge/attempt.h"
#include "core/judge/runner.h"
#include "core/judge/trials.h"

typedef enum {
    GW_PHASE_BUILDING,
    GW_PHASE_TRYING,
    GW_PHASE_SHRINKING,
    GW_PHASE_DIAGNOSING,
    GW_PHASE_SANITIZING
} GwPhase;

typedef struct {
    GwPhase phase;
    int runs;    /* in this phase */
    int percent; /* of the trying */
} GwCheckProgress;

/* How to check. What it points at is borrowed. */
typedef struct {
    const GwProblem *problem;
    GwLimits limits;     /* a wall time of 0 is derived from the CPU time */
    gboolean extra_time; /* for the languages that judges give it to */
    int budget_ms;       /* for trying, and again for shrinking; 0 for the language's usual */
    guint32 seed;
    GwFileNames files;
    const GPtrArray *earlier; /* of GwScenario, tried first; may be NULL */
    gboolean only_earlier;    /* and then nothing else is tried, or shrunk */

    GwProgram *built; /* with these limits, and used again if the source is still the same; may be NULL */
    const GwCancel *cancel;
    void (*on_progress)(GwCheckProgress progress, gpointer data); /* on the calling thread; may be NULL */
    gpointer data;
} GwCheck;

GwCheck gw_check_defaults(const GwProblem *problem);
void gw_check_progress(const GwCheck *check, GwCheckProgress progress);

typedef struct {
    const char *kind;
    int inputs;
} GwTally;

typedef struct {
    const GwProblem *problem;
    GwOutcome outcome; /* the failure; or for a pass, the most that any run cost and used */
    GwProgram *program;
    GwLimits limits; /* as applied */

    GArray *passed;       /* of GwTally */
    const char *found_by; /* the kind of the input that failed, before shrinking */
    const GwMistake *mistake;
    char *advice;        /* on a cause that was found, with its place; may be NULL */
    GPtrArray *warnings; /* sentences */
} GwReport;

void gw_report_clear(GwReport *report);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GwReport, gw_report_clear)

/* Takes a snapshot and builds it. NULL if a file cannot be read, a compiler is missing, or it was cancelled.
 */
GwProgram *gw_check_build(const GwCheck *check, const GwSubmission *submission, GError **error);

/* FALSE if there is no verdict: the program cannot be started, or the check was cancelled. */
gboolean gw_check_run(const GwCheck *check, GwProgram *program, GwReport *report, GError **error);
