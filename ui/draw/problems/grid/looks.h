/* What each GwLook is drawn as. */
#pragma once

#include "core/problems/grid/grid.h"
#include "ui/draw/tools/pen.h"

/* A cell's ground; the thing that stands in its middle, or else the ground again; and the details. */
typedef struct {
    GwColour ground, body, trim;
} GwLookColours;

GwLookColours gw_look_colours(const GwPalette *palette, GwLook look);

/* How much of a tint its ground takes, from 0 to 1. A wall stays a wall, whatever a search finds there. */
double gw_look_porosity(GwLook look);
gboolean gw_look_has_picture(GwLook look);

/* What stands on the ground of a cell whose side is twice the radius. The data is an int, as a
 * tile's `look` is. */
void gw_sketch_look(GwPen *pen, GwPixel at, double radius, gconstpointer data);

/* A look as a piece, or as a whole cell. The data is the same. */
void gw_sketch_whole_look(GwPen *pen, GwPixel at, double radius, gconstpointer data);
