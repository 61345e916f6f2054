/* The export dialog: every choice about a figure, with a live preview. */
#pragma once

#include "ui/board/canvas.h"

/* It takes `solution`: NULL, or the paths that make the page's program. */
void gw_export_dialog_show(GtkWindow *window, GwCanvas *canvas, GStrv solution);
