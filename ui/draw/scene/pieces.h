/* The chess knight and its targets, which any grid may use. */
#pragma once

#include "ui/draw/tools/pen.h"

/* None of these uses its data. */
void gw_sketch_knight(GwPen *pen, GwPixel at, double radius, gconstpointer data);
void gw_sketch_target(GwPen *pen, GwPixel at, double radius, gconstpointer data);
void gw_sketch_unreachable(GwPen *pen, GwPixel at, double radius, gconstpointer data);
void gw_sketch_wrong_target(GwPen *pen, GwPixel at, double radius, gconstpointer data);

/* In the place of an answer that is no count. Its data is the GwColour. */
void gw_sketch_no_count(GwPen *pen, GwPixel at, double radius, gconstpointer data);
