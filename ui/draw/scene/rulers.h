/* Rulers along the top and the left of the board, in the problem's own coordinates. */
#pragma once

#include "core/model/case.h"
#include "ui/draw/tools/pen.h"

/* The width of the left one, and the height of the top one. */
GwPixel gw_rulers_thickness(const GwCase *test_case);

void gw_rulers_paint(GwPen *pen, const GwCase *test_case);
