#include "ui/draw/scene/pieces.h"

#include <math.h>

/* Bézier curves for radius 1, facing left: up the chest, round the muzzle, over the ears, down the mane. */
static const GwPixel horse_start = {-0.46, 0.62};
static const GwPixel horse[][3] = {
    {{-0.46, 0.28}, {-0.08, 0.18}, {-0.04, -0.12}},  {{-0.16, -0.02}, {-0.3, -0.04}, {-0.4, 0.04}},
    {{-0.48, 0.16}, {-0.56, 0.18}, {-0.62, 0.12}},   {{-0.74, 0.1}, {-0.84, 0.0}, {-0.79, -0.13}},
    {{-0.68, -0.3}, {-0.52, -0.46}, {-0.44, -0.62}}, {{-0.4, -0.68}, {-0.34, -0.7}, {-0.3, -0.72}},
    {{-0.32, -0.8}, {-0.32, -0.88}, {-0.29, -0.96}}, {{-0.2, -0.9}, {-0.14, -0.84}, {-0.1, -0.78}},
    {{-0.06, -0.84}, {-0.02, -0.9}, {0.03, -0.94}},  {{0.07, -0.88}, {0.09, -0.82}, {0.1, -0.75}},
    {{0.58, -0.66}, {0.72, -0.1}, {0.62, 0.62}},
};

void gw_sketch_knight(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    const GwPalette *palette = pen->palette;
    cairo_t *cr = pen->cr;
    cairo_save(cr);
    cairo_translate(cr, at.x, at.y);
    cairo_scale(cr, radius, radius);
    cairo_move_to(cr, horse_start.x, horse_start.y);
    for (gsize i = 0; i < G_N_ELEMENTS(horse); i++)
        cairo_curve_to(cr, horse[i][0].x, horse[i][0].y, horse[i][1].x, horse[i][1].y, horse[i][2].x,
                       horse[i][2].y);
    cairo_close_path(cr);
    gw_path_rounded(pen, (GwRect){-0.6, 0.68, 1.34, 0.24}, 0.08);
    gw_pen_colour(pen, palette->card);
    cairo_set_line_width(cr, fmax(0.14, 3 / radius));
    cairo_stroke_preserve(cr);
    gw_fill(pen, palette->ink);

    gw_path_circle(pen, (GwPixel){-0.32, -0.44}, 0.06);
    gw_fill(pen, palette->card);
    cairo_move_to(cr, 0.14, -0.6);
    cairo_curve_to(cr, 0.46, -0.48, 0.54, -0.04, 0.49, 0.48);
    gw_stroke(pen, palette->card, 0.05);
    cairo_restore(cr);
}

void gw_sketch_target(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    gw_path_circle(pen, at, radius);
    gw_fill_and_stroke(pen, pen->palette->accent, pen->palette->card, 1);
    gw_path_circle(pen, at, 0.45 * radius);
    gw_stroke(pen, pen->palette->card, radius / 5);
}

void gw_sketch_unreachable(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    gw_path_circle(pen, at, radius);
    gw_fill_and_stroke(pen, pen->palette->card, pen->palette->bad, fmax(radius / 8, 1.5));
    gw_path_cross(pen, at, 0.4 * radius);
    gw_stroke(pen, pen->palette->bad, fmax(radius / 6, 1.5));
}

/* A square, so that it differs from the others in shape as well as colour. */
void gw_sketch_wrong_target(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    gw_path_rounded(pen, gw_rect_about(at, 0.92 * radius), radius / 5);
    gw_fill_and_stroke(pen, pen->palette->bad, pen->palette->card, CLAMP(radius / 7, 1, 2.5));
}

void gw_sketch_no_count(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    gw_path_cross(pen, at, radius);
    gw_stroke(pen, *(const GwColour *)data, fmax(radius / 3, 1.5));
}
