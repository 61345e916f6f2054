/* How a problem's solutions are built and run. Most read standard input, but not all. */
#pragma once

#include "core/build/run-place.h"
#include "core/judge/outcome.h"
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

    /* Sets the kind and the words of a probe, from an answer that covers its place. */
    void (*fill_in_probe)(const GwAnswer *answer, int focus, GwProbe *probe);

    /* Where the contest scores a cost: its line for a right program, and the score. Else NULL. */
    GwPhrase (*accepted)(gint32 cost);
    int (*score)(gint32 cost);

    const char *lines;                /* where programs print answers: how the statement lays them out */
    const char *cost_key, *cost_name; /* with a score: what it goes by, for programs and for people */
} GwRunner;

/* For programs that print one word for each case, or for each piece of the focus role. */
extern const GwRunner gw_runner_by_case, gw_runner_by_piece;

/* Whether two outputs have the same words. */
gboolean gw_outputs_match(const char *a, const char *b);
