/*
 * Under the editor: the check with its kinds of input, the failures, the run on this board, and the lines
 * that were marked. It emits "marked" (const GArray *of GwMark) when those change, and a click on one
 * activates "solution.go-to".
 */
#pragma once

#include <gtk/gtk.h>

#include "ui/program/checker.h"
#include "ui/program/follower.h"

#define GW_TYPE_RESULTS (gw_results_get_type())
G_DECLARE_FINAL_TYPE(GwResults, gw_results, GW, RESULTS, GtkBox)

void gw_results_set_up(GwResults *self, GwSolution *solution, GwChecker *checker, GwFollower *follower);
