#include "ui/draw/tools/mask.h"

#include <math.h>

enum { LONGEST_SIDE = 4096, MOST_DISCS = 1500, MOST_VECTOR_DISCS = 10000, DASH = 4 };

GwMask gw_mask(const GwPen *pen)
{
    const GwRect area = pen->viewport.area;
    GwMask mask = {
        .origin = {area.x, area.y},
        .density = fmin(pen->is_vector ? 2 : pen->density, LONGEST_SIDE / fmax(area.width, area.height)),
    };
    mask.width = MAX((int)ceil(area.width * mask.density), 1);
    mask.height = MAX((int)ceil(area.height * mask.density), 1);
    mask.surface = cairo_image_surface_create(CAIRO_FORMAT_A8, mask.width, mask.height);
    mask.pixels = cairo_image_surface_get_data(mask.surface);
    mask.stride = cairo_image_surface_get_stride(mask.surface);
    return mask;
}

static inline void plot(GwMask *mask, int x, int y, guchar opacity)
{
    if ((guint)x < (guint)mask->width && (guint)y < (guint)mask->height)
        mask->pixels[(gsize)y * mask->stride + x] = opacity;
}

void gw_mask_dot(GwMask *mask, GwPixel at, double side)
{
    const GwPixel corner = gw_mask_locate(mask, (GwPixel){at.x - side / 2, at.y - side / 2});
    const int pixels = MAX((int)(side * mask->density), 1);
    for (int y = 0; y < pixels; y++)
        for (int x = 0; x < pixels; x++)
            plot(mask, (int)corner.x + x, (int)corner.y + y, G_MAXUINT8);
}

void gw_mask_line(GwMask *mask, GwPixel from, GwPixel to, guchar opacity, gboolean dashed)
{
    const GwPixel start = gw_mask_locate(mask, from);
    const GwPixel end = gw_mask_locate(mask, to);
    const int steps = 1 + (int)MAX(fabs(end.x - start.x), fabs(end.y - start.y));

    /* In 16.16 fixed point. */
    const int dx = (int)((end.x - start.x) * 65536 / steps);
    const int dy = (int)((end.y - start.y) * 65536 / steps);
    int x = (int)(start.x * 65536);
    int y = (int)(start.y * 65536);
    for (int i = 0; i <= steps; i++, x += dx, y += dy)
        if (!dashed || i / DASH % 2 == 0)
            plot(mask, x >> 16, y >> 16, opacity);
}

void gw_mask_flush(GwPen *pen, GwMask *mask, GwColour colour)
{
    cairo_surface_mark_dirty(mask->surface);
    cairo_save(pen->cr);
    cairo_translate(pen->cr, mask->origin.x, mask->origin.y);
    cairo_scale(pen->cr, 1 / mask->density, 1 / mask->density);
    gw_pen_colour(pen, colour);
    cairo_pattern_t *pattern = cairo_pattern_create_for_surface(mask->surface);
    cairo_pattern_set_filter(pattern, CAIRO_FILTER_NEAREST);
    cairo_mask(pen->cr, pattern);
    cairo_pattern_destroy(pattern);
    cairo_restore(pen->cr);
    g_clear_pointer(&mask->surface, cairo_surface_destroy);
}

static void sketch_disc(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    const GwColour *colours = data;
    gw_path_circle(pen, at, radius);
    gw_fill_and_stroke(pen, colours[0], colours[1], CLAMP(radius / 7, 1, 2.5));
}

void gw_draw_dots(GwPen *pen, const GArray *places, double radius, GwColour fill, GwColour edge)
{
    if (places->len <= (pen->is_vector ? MOST_VECTOR_DISCS : MOST_DISCS) || radius > 6) {
        const GwColour colours[] = {fill, edge};
        gw_stamp(pen, places, radius, sketch_disc, colours);
        return;
    }
    GwMask mask = gw_mask(pen);
    const double side = places->len > 10 * MOST_DISCS ? 2 : radius;
    for (guint i = 0; i < places->len; i++)
        gw_mask_dot(&mask, g_array_index(places, GwPixel, i), side);
    gw_mask_flush(pen, &mask, fill == pen->palette->card ? edge : fill);
}
