/*
 * A solution: the user's source for one problem, how it is to be run, and the program built from it. Each
 * page has one. Nothing is built or run until gw_solution_run(). From then on it is live: it is built again
 * after every change.
 *
 *   "changed" ()   anything that the functions below give
 *   "built"   ()   the program is another, or gone
 *   "run"     ()   the user asked for a run, and the program is now up to date
 */
#pragma once

#include "core/judge/check.h"
#include "ui/program/source-file.h"

#define GW_TYPE_SOLUTION (gw_solution_get_type())
G_DECLARE_FINAL_TYPE(GwSolution, gw_solution, GW, SOLUTION, GObject)

/* For --no-sandbox: every source starts unconfined. */
void gw_solutions_decline_sandbox(void);

GwSolution *gw_solution_new(const GwProblem *problem);

/* Of GwSourceFile. One leaves when it is closed. */
GListModel *gw_solution_sources(GwSolution *self);

/* Of the present sources, those that must close to make way for these: all but another part of the same
 * program. */
GListModel *gw_solution_displaced_by(GwSolution *self, const GPtrArray *newcomers);

/* One whose file is there already is left out. */
void gw_solution_add_sources(GwSolution *self, const GPtrArray *newcomers);

/* The problem, limits, budget and file names. */
GwCheck gw_solution_terms(GwSolution *self);
void gw_solution_set_terms(GwSolution *self, GwCheck terms);

/* Stops it, and makes it a solution of another version of its problem. */
void gw_solution_set_problem(GwSolution *self, const GwProblem *problem);

/* A submission with no sources: the language, the post's program, and the command that stands for the
 * sources. */
const GwSubmission *gw_solution_choices(GwSolution *self);
void gw_solution_set_choices(GwSolution *self, const GwSubmission *choices);

gboolean gw_solution_can_run(GwSolution *self);
/* Makes it live. The callback may be NULL. Its task gives TRUE once the build has ended, and FALSE if it was
 * stopped. */
void gw_solution_run(GwSolution *self, GCancellable *cancellable, GAsyncReadyCallback callback,
                     gpointer data);
void gw_solution_stop(GwSolution *self);

typedef enum {
    GW_SOLUTION_IDLE,
    GW_SOLUTION_BUILDING,
    GW_SOLUTION_LIVE,
    GW_SOLUTION_HELD, /* something was pasted, so the program is of the source as it was before */
} GwSolutionState;

GwSolutionState gw_solution_state(GwSolution *self);

/* The last that was built, which may not compile; or else NULL, and perhaps why. */
GwProgram *gw_solution_program(GwSolution *self);
const GError *gw_solution_error(GwSolution *self);

/* The source that a snapshot's file was taken from, if it still has that text; else NULL. Borrowed. */
GwSourceFile *gw_solution_find_source(GwSolution *self, const GwSnapshot *snapshot, const GwSource *file);

/* The paths that make the same program on a command line; NULL if it is not all on disk as it is here. */
GStrv gw_solution_saved_paths(GwSolution *self);
