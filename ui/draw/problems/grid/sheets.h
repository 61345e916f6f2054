/* The aside: a small board for each state of each shown call. */
#pragma once

#include "ui/draw/scene/painter.h"

void gw_grid_paint_sheets(GwPen *pen, const GwScene *scene, GwRect area);
