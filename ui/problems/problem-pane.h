/* The Problem pane: a problem's statement, with its hints, idea and model solutions folded beneath. */
#pragma once

#include <gtk/gtk.h>

#include "core/model/problem.h"

/* Its buttons activate "win.open-sample" with a number, and "win.model-solution" with a language. */
GtkWidget *gw_problem_pane_new(const GwProblem *problem);
void gw_problem_pane_set_problem(GtkWidget *pane, const GwProblem *problem);
