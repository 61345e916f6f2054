/* Check Solution: choose a program, watch it being checked, and read the verdict. It shows one GwSolution. */
#pragma once

#include "ui/document/solution.h"
#include "ui/widgets/stock.h"

#define GW_TYPE_CHECK_DIALOG (gw_check_dialog_get_type())
G_DECLARE_FINAL_TYPE(GwCheckDialog, gw_check_dialog, GW, CHECK_DIALOG, GwDialog)

/* It only hides when it is closed, shows itself whenever the solution starts, and goes with the window. */
GwCheckDialog *gw_check_dialog_new(GtkWindow *window, GwSolution *solution);

void gw_check_dialog_set_sources(GwCheckDialog *self, const char *const *paths);
