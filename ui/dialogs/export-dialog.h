/* The export dialog: every choice about a figure, with a live preview. */
#pragma once

#include "ui/board/canvas.h"

void gw_export_dialog_show(GtkWindow *window, GwCanvas *canvas);
