/* The export dialog: every choice about a figure, with a live preview. */
#pragma once

#include "ui/window/window.h"

/* For the document in front. */
void gw_export_dialog_show(GwWindow *window);
