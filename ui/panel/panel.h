/* The side panel. Each pane in it shows one side of a document, in words. */
#pragma once

#include "ui/board/pane.h"

#define GW_TYPE_PANEL (gw_panel_get_type())
G_DECLARE_FINAL_TYPE(GwPanel, gw_panel, GW, PANEL, GwPane)

/* Below the settings. */
void gw_panel_add_controls(GwPanel *self, GtkWidget *controls);
