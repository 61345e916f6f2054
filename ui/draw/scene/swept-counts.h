/* What a program counts for the target on each square of a sweep, with the right count beside a wrong one. */
#pragma once

#include "core/model/sweep.h"
#include "ui/draw/tools/cells.h"

/* On every square but the one where the target stands, which has its own. */
void gw_paint_swept_counts(GwPen *pen, const GwSweep *sweep, GwCellBlock cells, GwPoint target);
