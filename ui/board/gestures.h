/* What the pointer does on the canvas: place, drag, paint, remove, pan and zoom. */
#pragma once

#include "ui/board/canvas.h"

void gw_canvas_add_gestures(GwCanvas *canvas);
