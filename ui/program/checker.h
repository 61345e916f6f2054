/*
 * A solution's checks, and the failures that they have found. Those are run again on each new program.
 *
 *   "changed" ()
 *   "showing" (GwDocument *)   an input that the user should see
 */
#pragma once

#include "ui/document/document.h"
#include "ui/program/locator.h"

#define GW_TYPE_CHECKER (gw_checker_get_type())
G_DECLARE_FINAL_TYPE(GwChecker, gw_checker, GW, CHECKER, GObject)

GwChecker *gw_checker_new(GwSolution *solution);

/* Runs the solution, and then the whole check. */
void gw_checker_start(GwChecker *self);
void gw_checker_stop(GwChecker *self);
/* They say nothing about another program, or another version of the problem. */
void gw_checker_forget_failures(GwChecker *self);

gboolean gw_checker_is_busy(GwChecker *self);
GwCheckProgress gw_checker_progress(GwChecker *self);

/* Of the last check, while the program is the same; or else NULL, and perhaps why. */
const GwReport *gw_checker_report(GwChecker *self);
const GError *gw_checker_error(GwChecker *self);

/* It follows up each check that fails. Its changes are the checker's too. */
GwLocator *gw_checker_locator(GwChecker *self);

typedef enum { GW_FAILURE_UNTRIED, GW_FAILURE_STANDS, GW_FAILURE_FIXED } GwFailureState;

typedef struct {
    GwScenario *input;
    int case_index, focus;
    char *name; /* what it shows */
    GwFailureState state;
} GwFailure;

/* Of GwFailure, the newest first. */
const GArray *gw_checker_failures(GwChecker *self);
void gw_checker_show_failure(GwChecker *self, guint index);

/* For a report that has one. */
void gw_checker_show_costliest(GwChecker *self);

/* That one part of the program is at fault; or NULL. Showing it shows its cases. */
const GwProof *gw_checker_proof(GwChecker *self);
void gw_checker_show_proof(GwChecker *self);
