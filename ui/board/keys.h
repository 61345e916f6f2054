/* Editing from the keyboard: the arrows move the selected piece, or else a cursor, and Enter acts like a
 * click. */
#pragma once

#include "ui/board/canvas.h"

void gw_canvas_add_keys(GwCanvas *canvas);
