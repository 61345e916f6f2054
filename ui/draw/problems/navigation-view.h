/* Bruno's nine flags, magnified. */
#pragma once

#include "core/problems/navigation/bruno.h"
#include "ui/draw/painter.h"

/*
 * Fills a square. With his reasoning, each flag is labelled with its slot, and the marker, the key and the
 * party's slot stand out. With none, they are just nine flags.
 */
void gw_draw_view(GwPen *pen, GwRect square, const GwView *view, const GwReasoning *reasoning, int party);

/* The column beside the island: the view at this step, its decoding, and his action for every candidate. */
void gw_navigation_paint_aside(GwPen *pen, const GwScene *scene, GwRect area);
