/* Where pieces are drawn, so that none hides another. */
#pragma once

#include "ui/draw/scene/painter.h"

/* Bruno steps aside for a candidate on his cell. */
GwPixel gw_bruno_stand(const GwCase *test_case, const GwViewport *viewport, GwPoint cell);

GwSpot gw_navigation_spot(const GwCase *test_case, const GwViewport *viewport, GwPiece piece);

/* A line from a piece that stands aside to its cell. */
void gw_tie_to_cell(GwPen *pen, const GwCase *test_case, GwPiece piece);
