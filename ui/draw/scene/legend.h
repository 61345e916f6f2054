/* The rows under a board that say what its marks mean, and whose answer it shows. */
#pragma once

#include "ui/draw/scene/painter.h"

/* The same at every step, so that the board does not jump. */
double gw_legend_height(GwPen *pen, const GwQuery *query, double width);

void gw_legend_paint(GwPen *pen, const GwScene *scene, GwRect area);

/* Whether what the scene shows is the user's, and the colour that says so. */
gboolean gw_scene_is_mine(const GwScene *scene);
GwColour gw_colour_of_mine(const GwPalette *palette);
