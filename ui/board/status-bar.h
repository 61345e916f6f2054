/* The bottom line: what is under the pointer or the cursor, and the zoom. */
#pragma once

#include "ui/board/canvas.h"

GtkWidget *gw_status_bar_new(GwCanvas *canvas);
