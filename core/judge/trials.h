/* A problem's inputs for finding mistakes, and the mistakes that it knows by their outputs. */
#pragma once

#include "core/model/scenario.h"

typedef struct {
    const char *name;
    int variants; /* a check and an exam try each once */
    /* Adds cases to an empty scenario. The result must be legal in the contest. */
    void (*make)(GwScenario *scenario, int variant, GRand *random);
} GwKind;

typedef struct {
    const char *name; /* follows "It behaves like" */
    const char *advice;
    int first_variant, variants; /* the numbers that the problem's `imitate` knows it by */
    /* For one whose output depends on details, and has no variants: whether this output could be its own. */
    gboolean (*fits)(const GwScenario *scenario, const char *output);
    /* For one that is only slow: judge text on which it alone is too slow, or else a like one on which it is
     * quick. */
    void (*write_probe)(GString *text, gboolean slow);
} GwMistake;

typedef struct GwTrials {
    /* Smallest first. The first two are small enough to imitate mistakes on, the last but one is the slowest,
     * and the last is random.
     */
    const GwKind *kinds;
    int n_kinds;
    const GwMistake *mistakes;
    int n_mistakes;
    /* Appends what a program with the mistake prints. FALSE where that depends on more than the mistake. */
    gboolean (*imitate)(const GwScenario *scenario, int variant, GString *out);
    const char *advice_if_slow;
    /* Where a small input shows too little of a search to tell its variables apart: judge text that does. */
    const char *example;
} GwTrials;

enum { GW_SMALL_KINDS = 2 };

/* The same for the same seed. Seeds that follow each other go through the kind's variants. */
GwScenario *gw_trials_make(const GwProblem *problem, const GwKind *kind, guint32 seed);

/* How many variants the first so many kinds have. */
int gw_trials_count(const GwTrials *trials, int kinds);

/* The input of this number in a check: every variant of every kind in order, then random ones for ever. */
GwScenario *gw_trials_nth(const GwProblem *problem, int number, guint32 seed, const GwKind **kind);

/* For kinds: adds the cases of some judge text. */
void gw_trials_add_text(GwScenario *scenario, const char *text);
