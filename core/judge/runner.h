/* How a problem's solutions are built and run. Most read standard input, but not all. */
#pragma once

#include "core/build/run-place.h"
#include "core/inside/record.h"
#include "core/judge/outcome.h"
#include "core/judge/where.h"
#include "core/model/sweep.h"

typedef struct GwRunner {
    const char *wants;           /* what the user should hand in */
    const char *const *partners; /* for gw_snapshot_take() */
    /* Where a program has several parts: for each, a regular expression for a source that holds it. Else
     * NULL. */
    const char *const *parts;
    GwBuilder build;

    /* Runs it on the outcome's input. FALSE only if nothing could be judged. Several threads may be in it at
     * once. */
    gboolean (*run)(const GwRunPlace *place, GwOutcome *outcome, GError **error);

    /* For programs that read no input of their own: what gw_record_case() does. Else NULL. */
    GwRecording *(*record)(const GwProgram *program, const GwScenario *input, int case_index,
                           GwRecordTerms terms, const GwCancel *cancel, GError **error);

    /* Where a program has several parts: fills in which is at fault, if that can be told. It is called as
     * `run` is. Else NULL. */
    void (*blame)(const GwRunPlace *place, const GwOutcome *failure, GwWhere *where);

    /* Sets the kind and the words of a probe, from an answer that covers its place. */
    void (*fill_in_probe)(const GwAnswer *answer, int focus, GwProbe *probe);

    /* Where the contest scores a cost: its line for a right program, and the score. Else NULL. */
    GwPhrase (*accepted)(gint32 cost);
    int (*score)(gint32 cost);

    const char *lines;                /* where programs print answers: how the statement lays them out */
    const char *cost_key, *cost_name; /* with a score: what it goes by, for programs and for people */
} GwRunner;

/* For programs that print a line for each case, one word for each piece of the focus role, or any lines. */
extern const GwRunner gw_runner_by_case, gw_runner_by_piece, gw_runner_by_line;

enum { GW_EVERY_CASE = -1 };

/* As gw_record(), for any problem. The recording may leave out the other cases. */
GwRecording *gw_record_case(const GwProgram *program, const GwScenario *input, int case_index,
                            GwRecordTerms terms, const GwCancel *cancel, GError **error);

/* Whether two outputs have the same words. */
gboolean gw_outputs_match(const char *a, const char *b);
