/*
 * A solution: the user's program for one problem, how it is to be checked, and the inputs that it has failed.
 * Each page has one. Nothing runs until it is asked for.
 *
 *   "changed"  ()                   the submission, or whether it is busy
 *   "finished" (const GwFinding *)
 */
#pragma once

#include "core/judge/check.h"
#include "ui/document/document.h"

#define GW_TYPE_SOLUTION (gw_solution_get_type())
G_DECLARE_FINAL_TYPE(GwSolution, gw_solution, GW, SOLUTION, GObject)

/* What came of a check, or of one run. All of it is borrowed. */
typedef struct {
    const GwSubmission *submission;
    const GError *error; /* why there is no verdict, or else NULL and */
    const GwReport *report;
    GwDocument *document;    /* that it was run on, or NULL for a whole check */
    const GwScenario *input; /* what that held then */
} GwFinding;

GwSolution *gw_solution_new(const GwProblem *problem);

/* The problem, limits, budget and file names. They apply from the next start. */
GwCheck gw_solution_terms(GwSolution *self);
void gw_solution_set_terms(GwSolution *self, GwCheck terms);

const GwSubmission *gw_solution_submission(GwSolution *self);

/* Does nothing while it is busy. */
void gw_solution_set_submission(GwSolution *self, const GwSubmission *submission);

gboolean gw_solution_can_start(GwSolution *self);
gboolean gw_solution_is_busy(GwSolution *self);

/* While it is busy. */
GwCheckProgress gw_solution_progress(GwSolution *self);

/* The whole check, earlier failures first. */
void gw_solution_check(GwSolution *self);

/* One run on what the document holds now. */
void gw_solution_run_on(GwSolution *self, GwDocument *document);

void gw_solution_stop(GwSolution *self);
