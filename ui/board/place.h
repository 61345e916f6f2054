/* What is under the pointer or the cursor, in words for the bottom line. */
#pragma once

#include "ui/board/canvas.h"

char *gw_canvas_describe_place(GwCanvas *canvas);
