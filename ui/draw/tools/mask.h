/*
 * A sheet of pixels over the board, for when there are too many things to give cairo a path for each.
 * Writing 100,000 dots here is a hundred times faster than filling as many arcs.
 */
#pragma once

#include "ui/draw/tools/pen.h"

typedef struct {
    cairo_surface_t *surface;
    guchar *pixels;
    int width, height, stride;
    GwPixel origin;
    double density; /* its pixels to a logical one */
} GwMask;

GwMask gw_mask(const GwPen *pen);

/* From logical pixels to the mask's own. */
static inline GwPixel gw_mask_locate(const GwMask *mask, GwPixel pixel)
{
    return (GwPixel){(pixel.x - mask->origin.x) * mask->density, (pixel.y - mask->origin.y) * mask->density};
}

void gw_mask_dot(GwMask *mask, GwPixel at, double side);

/* A hairline, whose ends are near the board. */
void gw_mask_line(GwMask *mask, GwPixel from, GwPixel to, guchar opacity, gboolean dashed);

/* Paints the colour through the mask, and frees it. */
void gw_mask_flush(GwPen *pen, GwMask *mask, GwColour colour);

/* Dots at an array of GwPixel: discs if there are few, and pixels if there are very many. */
void gw_draw_dots(GwPen *pen, const GArray *places, double radius, GwColour fill, GwColour edge);
