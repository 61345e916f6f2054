/* The chess knight and its targets. */
#pragma once

#include "ui/draw/pen.h"

/* None of these uses its data. */
void gw_sketch_knight(GwPen *pen, GwPixel at, double radius, gconstpointer data);
void gw_sketch_target(GwPen *pen, GwPixel at, double radius, gconstpointer data);
void gw_sketch_unreachable(GwPen *pen, GwPixel at, double radius, gconstpointer data);
void gw_sketch_wrong_target(GwPen *pen, GwPixel at, double radius, gconstpointer data);
