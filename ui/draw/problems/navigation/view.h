/* Bruno's nine flags, magnified. */
#pragma once

#include "core/problems/navigation/strategy.h"
#include "ui/draw/scene/painter.h"

/* Fills a square. With an explanation, each flag is labelled with its use, and those he reads stand out. */
void gw_draw_view(GwPen *pen, GwRect square, const GwView *view, const GwExplanation *why, int party);

/* The column beside the island: the view at this step, its decoding, and his action for every candidate. */
void gw_navigation_paint_aside(GwPen *pen, const GwScene *scene, GwRect area);
