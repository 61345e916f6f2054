/* Above the board: the tools, snapping, whose answer is on show, and the view. */
#pragma once

#include "ui/board/pane.h"

#define GW_TYPE_TOOLBAR (gw_toolbar_get_type())
G_DECLARE_FINAL_TYPE(GwToolbar, gw_toolbar, GW, TOOLBAR, GwPane)

/* Gives it the popover with a problem's layers. */
void gw_layers_button_set_up(GtkMenuButton *button, const GwProblem *problem);
