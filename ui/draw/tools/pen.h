/* A cairo context with what every painter needs beside it, and the simple shapes. */
#pragma once

#include <pango/pangocairo.h>

#include "ui/draw/tools/palette.h"
#include "ui/draw/tools/viewport.h"

typedef struct GwPen GwPen;

struct GwPen {
    cairo_t *cr; /* borrowed */
    const GwPalette *palette;
    GwViewport viewport;
    gboolean is_vector;  /* so shapes must stay shapes */
    double density;      /* device pixels to a logical one */
    PangoLayout *layout; /* of the text that was last measured, or NULL */
    GArray *taken;       /* of GwRect: what labels must keep clear of */
    /* May be NULL. It is told where text is about to go, so that a test can look at what lies under it. */
    void (*before_text)(GwPen *pen, GwRect ink, GwColour colour);
    /* May be NULL. Else the figure must be small: a crowd of cells is an image sooner, and this says how it
     * is kept. */
    void (*embed_cells)(cairo_surface_t *image);
};

GwPen gw_pen(cairo_t *cr, const GwPalette *palette);
void gw_pen_clear(GwPen *pen);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GwPen, gw_pen_clear)

void gw_pen_colour(GwPen *pen, GwColour colour);
void gw_pen_tint(GwPen *pen, GwColour colour, double opacity);

/* These add to the path. */
void gw_path_rect(GwPen *pen, GwRect rect);
void gw_path_rounded(GwPen *pen, GwRect rect, double radius);
void gw_path_circle(GwPen *pen, GwPixel centre, double radius);
void gw_path_cross(GwPen *pen, GwPixel centre, double radius);

/* A closed outline whose corners are given for a radius of 1. */
void gw_path_polygon(GwPen *pen, GwPixel centre, double radius, const GwPixel *corners, gsize count);

/* These use the path up. */
void gw_fill(GwPen *pen, GwColour colour);
void gw_stroke(GwPen *pen, GwColour colour, double width);
void gw_fill_and_stroke(GwPen *pen, GwColour fill, GwColour edge, double width);

/* An arrow through the centre, pointing along a vector of length 1. */
void gw_draw_arrow(GwPen *pen, GwPixel centre, double radius, GwPixel direction, GwColour colour);

/* Draws one small picture, within `radius` of `at`. */
typedef void (*GwSketch)(GwPen *pen, GwPixel at, double radius, gconstpointer data);

/* The same picture at many places, an array of GwPixel. On a raster it is drawn once and copied. */
void gw_stamp(GwPen *pen, const GArray *places, double radius, GwSketch sketch, gconstpointer data);

static inline GArray *gw_pixels_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(GwPixel));
}

static inline void gw_pixels_add(GArray *pixels, GwPixel pixel)
{
    g_array_append_val(pixels, pixel);
}
