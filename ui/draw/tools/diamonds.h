/* Diamonds of one size about many centres: everything within so many pixels of them, as streets go. */
#pragma once

#include "ui/draw/tools/pen.h"

/* Whether any of the diamond is in view. */
gboolean gw_diamond_shows(const GwViewport *viewport, GwPixel centre, double radius);

/* Centres are an array of GwPixel. Where diamonds overlap, the tint does not deepen. */
void gw_diamonds_fill(GwPen *pen, const GArray *centres, double radius, GwColour colour, double opacity);

/* Outlines are left out when there are so many that they would only be a blur. */
void gw_diamonds_outline(GwPen *pen, const GArray *centres, double radius, GwColour colour, gboolean dashed);
