/* Under the editor, inside a program: the variables that the board does not show. */
#pragma once

#include <gtk/gtk.h>

#include "core/inside/story.h"

#define GW_TYPE_VARIABLES (gw_variables_get_type())
G_DECLARE_FINAL_TYPE(GwVariables, gw_variables, GW, VARIABLES, GtkBox)

/* With NULL, it is empty. */
void gw_variables_show(GwVariables *self, const GwInside *inside, int step);
