/* Asking a program about one piece on many places. */
#pragma once

#include "core/inside/reading.h"
#include "core/judge/check.h"
#include "core/model/result.h"

typedef struct {
    GwRegion region;
    gboolean sharpens; /* goes on along the edges between right and wrong */
    /* May be NULL. It is lent what there is so far, now and then, on the calling thread. */
    void (*on_progress)(const GwSweep *sweep, gpointer data);
    gpointer data;
} GwSweepOrder;

/* Where the answer can depend on the swept piece: what a fitted view shows. */
GwRegion gw_sweep_whole_region(const GwQuery *query);

/* The query's focus is settled, and it has this program's answer. NULL if nothing could be judged. */
GwSweep *gw_sweep_run(const GwCheck *check, GwProgram *program, const GwQuery *query,
                      const GwSweepOrder *order, GError **error);

/*
 * For commands: builds a program, and gives a held query its answer, with an order its sweep, and for the
 * story "inside" its footage. A program that does not compile is GW_ERROR_VERDICT.
 */
gboolean gw_ask_program(const GwCheck *check, const GwSubmission *submission, const GwScenario *scenario,
                        int case_index, const GwSweepOrder *order, GwStoreChoice stores, GwQuery *query,
                        GError **error);
