/* A solution's language, limits and file names, for a popover. */
#pragma once

#include <gtk/gtk.h>

#include "ui/program/solution.h"

GtkWidget *gw_solution_options_new(GwSolution *solution);
