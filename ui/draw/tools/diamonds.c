#include "ui/draw/tools/diamonds.h"

#include <math.h>

#include "ui/draw/tools/mask.h"

enum { MOST_PATHS = 20, MOST_VECTOR_PATHS = 10000, MOST_OUTLINES = 400, UNCOVERED = -1, AMPLE_SLACK = 30000 };

static double distance_to(GwRect rect, GwPixel pixel)
{
    return MAX(MAX(rect.x - pixel.x, pixel.x - rect.x - rect.width), 0) +
           MAX(MAX(rect.y - pixel.y, pixel.y - rect.y - rect.height), 0);
}

gboolean gw_diamond_shows(const GwViewport *viewport, GwPixel centre, double radius)
{
    return distance_to(viewport->area, centre) <= radius;
}

/* Turned by 45°, a diamond is a rectangle, and so can be cut down to the view however vast it is. */
static void find_corners(const GwViewport *viewport, GwPixel centre, double radius, GwPixel *corners)
{
    const GwRect area = gw_rect_grown(viewport->area, 4);
    const double span = area.width + area.height;
    const GwRect turned =
        gw_rect_clip(gw_rect_about((GwPixel){centre.x + centre.y, centre.x - centre.y}, radius),
                     (GwRect){area.x + area.y, area.x - area.y - area.height, span, span});
    for (int i = 0; i < 4; i++) {
        const double u = turned.x + (i == 1 || i == 2 ? turned.width : 0);
        const double v = turned.y + (i >= 2 ? turned.height : 0);
        corners[i] = (GwPixel){(u + v) / 2, (u - v) / 2};
    }
}

static gboolean trace_if_few(GwPen *pen, const GArray *centres, double radius)
{
    if (centres->len > (pen->is_vector ? MOST_VECTOR_PATHS : MOST_PATHS))
        return FALSE;
    for (guint i = 0; i < centres->len; i++) {
        GwPixel corners[4];
        find_corners(&pen->viewport, g_array_index(centres, GwPixel, i), radius, corners);
        gw_path_polygon(pen, (GwPixel){0, 0}, 1, corners, 4);
    }
    return TRUE;
}

static void inherit_row(gint16 *restrict row, const gint16 *restrict from, int width)
{
    for (int x = 0; x < width; x++)
        row[x] = MAX(row[x], (gint16)(from[x] - 1));
}

static void cover_row(guchar *pixels, const gint16 *slack, int width, guchar opacity)
{
    int covered_to = 0;
    for (int x = 0; x < width; x++) {
        covered_to = MAX(covered_to, x + slack[x] + 1);
        pixels[x] = x < covered_to ? opacity : 0;
    }
    int covered_from = width;
    for (int x = width - 1; x >= 0; x--) {
        covered_from = MIN(covered_from, x - slack[x]);
        pixels[x] |= x >= covered_from ? opacity : 0;
    }
}

/*
 * Each pixel gets its slack: how much farther the best diamond reaches from there. Street distance splits by
 * axis, so one sweep in each of the four directions finds it, however many diamonds there are.
 */
static void cover(GwMask *mask, const GArray *centres, double radius, guchar opacity)
{
    const gsize width = (gsize)mask->width;
    g_autofree gint16 *slack = g_new(gint16, width * mask->height);
    memset(slack, UNCOVERED, width * mask->height * sizeof *slack);
    const GwRect all = {0, 0, mask->width - 1, mask->height - 1};
    for (guint i = 0; i < centres->len; i++) {
        const GwPixel centre = gw_mask_locate(mask, g_array_index(centres, GwPixel, i));
        const double left = radius * mask->density - distance_to(all, centre);
        gint16 *seed =
            &slack[(gsize)CLAMP(centre.y, 0, all.height) * width + (gsize)CLAMP(centre.x, 0, all.width)];
        *seed = MAX(*seed, (gint16)CLAMP(left, UNCOVERED, AMPLE_SLACK));
    }
    for (int y = 1; y < mask->height; y++)
        inherit_row(slack + y * width, slack + (y - 1) * width, mask->width);
    for (int y = mask->height - 1; y >= 0; y--) {
        if (y + 1 < mask->height)
            inherit_row(slack + y * width, slack + (y + 1) * width, mask->width);
        cover_row(mask->pixels + (gsize)y * mask->stride, slack + y * width, mask->width, opacity);
    }
}

void gw_diamonds_fill(GwPen *pen, const GArray *centres, double radius, GwColour colour, double opacity)
{
    if (trace_if_few(pen, centres, radius)) {
        gw_pen_tint(pen, colour, opacity);
        cairo_fill(pen->cr);
        return;
    }
    GwMask mask = gw_mask(pen);
    cover(&mask, centres, radius, (guchar)(opacity * G_MAXUINT8));
    gw_mask_flush(pen, &mask, colour);
}

void gw_diamonds_outline(GwPen *pen, const GArray *centres, double radius, GwColour colour, gboolean dashed)
{
    const double opacity = 0.55;
    if (centres->len > MOST_OUTLINES)
        return;
    if (trace_if_few(pen, centres, radius)) {
        static const double dashes[] = {5, 5};
        cairo_save(pen->cr);
        cairo_set_dash(pen->cr, dashes, dashed ? 2 : 0, 0);
        cairo_set_line_cap(pen->cr, CAIRO_LINE_CAP_BUTT);
        cairo_set_line_width(pen->cr, 1);
        gw_pen_tint(pen, colour, opacity);
        cairo_stroke(pen->cr);
        cairo_restore(pen->cr);
        return;
    }
    GwMask mask = gw_mask(pen);
    for (guint i = 0; i < centres->len; i++) {
        GwPixel corners[4];
        find_corners(&pen->viewport, g_array_index(centres, GwPixel, i), radius, corners);
        for (int side = 0; side < 4; side++) {
            GwPixel from = corners[side];
            GwPixel to = corners[(side + 1) % 4];
            if (gw_segment_clip(&from, &to, pen->viewport.area))
                gw_mask_line(&mask, from, to, (guchar)(opacity * G_MAXUINT8), dashed);
        }
    }
    gw_mask_flush(pen, &mask, colour);
}
