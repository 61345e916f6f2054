/* For sweeping.c: getting probes answered, in as few runs as the program can be trusted with. */
#pragma once

#include "core/judge/check.h"
#include "core/model/sweep.h"

typedef struct {
    const GwSweep *sweep;
    const GwAnswer *answer; /* about the case as it stands */
    const GwCancel *cancel;
    GwTerms terms;
    int cases_a_run;
    int agreements; /* runs that said the same again, in another order */
    int time_outs, slowest_ms;
    gboolean fails_on_many;
    const char *why_singly; /* set when it turns out that what was asked so far cannot be trusted */
} GwProber;

GwProber gw_prober(const GwCheck *check, GwProgram *program, const GwSweep *sweep, const GwAnswer *answer);

/* Whether the one answer holds for every place, so that nothing need be run. */
gboolean gw_prober_knows_all(const GwProber *self);

/* How many probes keep the pool busy for a moment. */
int gw_prober_helping(const GwProber *self);

/* Fills in probes whose places are set, unless it sets `why_singly`. FALSE if nothing could be judged. */
gboolean gw_prober_ask(GwProber *self, GwProbe *probes, int count, GError **error);
