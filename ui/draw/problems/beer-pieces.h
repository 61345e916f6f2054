/* The town's places and streets, and the friends who walk there. */
#pragma once

#include "ui/draw/tools/pen.h"

/* None of these uses its data. */
void gw_sketch_home(GwPen *pen, GwPixel at, double radius, gconstpointer data);
void gw_sketch_store(GwPen *pen, GwPixel at, double radius, gconstpointer data);
void gw_sketch_unreached_store(GwPen *pen, GwPixel at, double radius, gconstpointer data);
void gw_sketch_festival(GwPen *pen, GwPixel at, double radius, gconstpointer data);

/* The box that the friends carry, filled to a level in 0..1. */
void gw_draw_box(GwPen *pen, GwPixel at, double radius, double level);

void gw_draw_streets(GwPen *pen);

/* In the bottom left corner. */
GwRect gw_scale_bar_area(const GwPen *pen);
void gw_draw_scale_bar(GwPen *pen);
