/* A sweep on any board: where the program is wrong is hatched and outlined, under the pieces. */
#pragma once

#include "ui/draw/scene/painter.h"

/* The result's sweep, unless a step is on show; else NULL. */
const GwSweep *gw_scene_sweep(const GwScene *scene);

/* For a scene that has one. */
void gw_paint_sweep(GwPen *pen, const GwScene *scene);
void gw_label_sweep(GwPen *pen, const GwScene *scene);

int gw_sweep_legend(const GwQuery *query, GwLegendItem *items);
