/* What a check is given, and the report that it fills in. core/judge/checking.h runs one. */
#pragma once

#include "core/judge/attempt.h"
#include "core/judge/trials.h"
#include "core/judge/where.h"
#include "core/source/marks.h"

typedef enum {
    GW_PHASE_BUILDING,
    GW_PHASE_TRYING,
    GW_PHASE_SHRINKING,
    GW_PHASE_DIAGNOSING,
    GW_PHASE_SANITIZING
} GwPhase;

typedef struct {
    GwPhase phase;
    int runs;         /* in this phase */
    int percent;      /* of the trying */
    int kinds_passed; /* of the problem's, in order, while trying */
} GwCheckProgress;

/* How to check. What it points at is borrowed. */
typedef struct {
    const GwProblem *problem;
    GwLimits limits;     /* a wall time of 0 is derived from the CPU time */
    gboolean extra_time; /* for the languages that judges give it to */
    int budget_ms;       /* for trying, and again for shrinking; 0 for the language's usual */
    guint32 seed;
    GwFileNames files;
    const char *encoding;     /* of the sources; NULL for UTF-8 */
    const GPtrArray *earlier; /* of GwScenario, tried first; may be NULL */
    gboolean wants_no_line;   /* so gw_locate() finds none */
    gboolean only_earlier;    /* and then nothing else is tried, or shrunk */

    GwProgram *built; /* with these limits, and used again if the source is still the same; may be NULL */
    const GwCancel *cancel;
    void (*on_progress)(GwCheckProgress progress, gpointer data); /* on the calling thread; may be NULL */
    gpointer data;
} GwCheck;

GwCheck gw_check_defaults(const GwProblem *problem);
/* With the time that the program's language gets. */
GwTerms gw_check_terms(const GwCheck *check, GwProgram *program);
void gw_check_progress(const GwCheck *check, GwCheckProgress progress);

/* How much is spent on a failure, once it is found. */
typedef struct {
    int shrinking_ms;      /* with 0 it is neither shrunk nor diagnosed */
    int tries, slow_tries; /* of shrinking a wrong and a slow program's input; 0 leaves it to the clock */
    int diagnosis_runs;
    gboolean is_awaited; /* so it runs ahead on a spare core, and does not wait long for the sanitizers */
} GwEffort;

#define GW_KIND_OF_THE_BOARD "board"
#define GW_KIND_EARLIER "earlier"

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
    char *advice; /* on a cause that was found, with its place; may be NULL */
    char *cause;  /* the same without the place */
    GwSourceLine advised_line;
    GwFileNames remedy;  /* interned: the files that the advice offers to supply */
    GPtrArray *warnings; /* sentences */
    GArray *marks;       /* of GwMark: all that points at a line */
    GwCase *costliest;   /* may be NULL, or the case that gave a right program its cost */
    struct {
        int cpu_ms, memory_mib;
        gint32 cost;
    } most;         /* of any of the inputs that were tried */
    int not_run;    /* in an exam */
    GwWhere *where; /* NULL until it has been looked for, which is after the verdict */
} GwReport;

void gw_report_clear(GwReport *report);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GwReport, gw_report_clear)

void gw_report_count_pass(GwReport *report, const char *kind);
/* Counts a run of a hunt or an exam. A failure is left for the caller to keep. */
void gw_report_note_run(GwReport *report, const char *kind, const GwOutcome *outcome);
void gw_report_advise(GwReport *report, GwSourceLine line, const char *sentence);
void gw_report_warn(GwReport *report, GwSourceLine line, const char *sentence);
/* Takes it, in place of any that the report had, and marks its line. */
void gw_report_take_where(GwReport *report, GwWhere *where);

/* Builds a snapshot. NULL if a file cannot be read, a compiler is missing, or it was cancelled. */
GwProgram *gw_check_build(const GwCheck *check, const GwSubmission *submission, GError **error);
/* Its two halves. */
GwSnapshot *gw_check_snapshot(const GwCheck *check, const GwSubmission *submission, GError **error);
GwProgram *gw_check_build_snapshot(const GwCheck *check, GwSnapshot *snapshot, GError **error);
