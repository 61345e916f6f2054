/* The Solution pane: a solution's sources in editors, its buttons, and what came of running it. Focusing it
 * focuses the editor. */
#pragma once

#include <gtk/gtk.h>

#include "ui/program/checker.h"
#include "ui/program/follower.h"

#define GW_TYPE_SOLUTION_PANE (gw_solution_pane_get_type())
G_DECLARE_FINAL_TYPE(GwSolutionPane, gw_solution_pane, GW, SOLUTION_PANE, GtkBox)

GwSolutionPane *gw_solution_pane_new(GwSolution *solution, GwChecker *checker, GwFollower *follower);

/* On stage it shows the code and nothing else. */
void gw_solution_pane_set_presenting(GwSolutionPane *self, gboolean presenting);
/* For 72 columns. */
int gw_solution_pane_wanted_width(GwSolutionPane *self);

/* NULL if there is none. */
GwSourceFile *gw_solution_pane_front(GwSolutionPane *self);

/* Lines count from 1, and 0 leaves the cursor where it is. */
void gw_solution_pane_show(GwSolutionPane *self, GwSourceFile *source, int line);

/* Shows the change that is on offer, or makes it if it is on show. */
void gw_solution_pane_mend(GwSolutionPane *self);
