#include "ui/draw/tools/pen.h"

#include <math.h>

enum { FEWEST_STAMPED = 6, STAMP_MARGIN = 3 };

GwPen gw_pen(cairo_t *cr, const GwPalette *palette)
{
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);

    GwPen pen = {
        .cr = cr,
        .palette = palette,
        .is_vector = cairo_surface_get_type(cairo_get_target(cr)) != CAIRO_SURFACE_TYPE_IMAGE,
        .density = 1,
        .taken = g_array_new(FALSE, FALSE, sizeof(GwRect)),
    };
    double unused = 0;
    cairo_user_to_device_distance(cr, &pen.density, &unused);
    return pen;
}

void gw_pen_clear(GwPen *pen)
{
    g_clear_object(&pen->layout);
    g_clear_pointer(&pen->taken, g_array_unref);
}

void gw_pen_tint(GwPen *pen, GwColour colour, double opacity)
{
    cairo_set_source_rgba(pen->cr, (colour >> 16 & 0xFF) / 255.0, (colour >> 8 & 0xFF) / 255.0,
                          (colour & 0xFF) / 255.0, opacity);
}

void gw_pen_colour(GwPen *pen, GwColour colour)
{
    gw_pen_tint(pen, colour, 1);
}

void gw_path_rect(GwPen *pen, GwRect rect)
{
    cairo_rectangle(pen->cr, rect.x, rect.y, rect.width, rect.height);
}

void gw_path_rounded(GwPen *pen, GwRect rect, double radius)
{
    radius = fmin(radius, fmin(rect.width, rect.height) / 2);
    const GwRect inner = gw_rect_grown(rect, -radius);
    cairo_new_sub_path(pen->cr);
    cairo_arc(pen->cr, inner.x + inner.width, inner.y, radius, -G_PI_2, 0);
    cairo_arc(pen->cr, inner.x + inner.width, inner.y + inner.height, radius, 0, G_PI_2);
    cairo_arc(pen->cr, inner.x, inner.y + inner.height, radius, G_PI_2, G_PI);
    cairo_arc(pen->cr, inner.x, inner.y, radius, G_PI, 3 * G_PI_2);
    cairo_close_path(pen->cr);
}

void gw_path_circle(GwPen *pen, GwPixel centre, double radius)
{
    cairo_new_sub_path(pen->cr);
    cairo_arc(pen->cr, centre.x, centre.y, radius, 0, 2 * G_PI);
    cairo_close_path(pen->cr);
}

void gw_path_cross(GwPen *pen, GwPixel centre, double radius)
{
    for (int slope = -1; slope <= 1; slope += 2) {
        cairo_move_to(pen->cr, centre.x - radius, centre.y - slope * radius);
        cairo_line_to(pen->cr, centre.x + radius, centre.y + slope * radius);
    }
}

void gw_path_polygon(GwPen *pen, GwPixel centre, double radius, const GwPixel *corners, gsize count)
{
    cairo_new_sub_path(pen->cr);
    for (gsize i = 0; i < count; i++)
        cairo_line_to(pen->cr, centre.x + corners[i].x * radius, centre.y + corners[i].y * radius);
    cairo_close_path(pen->cr);
}

void gw_fill(GwPen *pen, GwColour colour)
{
    gw_pen_colour(pen, colour);
    cairo_fill(pen->cr);
}

void gw_stroke(GwPen *pen, GwColour colour, double width)
{
    gw_pen_colour(pen, colour);
    cairo_set_line_width(pen->cr, width);
    cairo_stroke(pen->cr);
}

void gw_fill_and_stroke(GwPen *pen, GwColour fill, GwColour edge, double width)
{
    gw_pen_colour(pen, fill);
    cairo_fill_preserve(pen->cr);
    gw_stroke(pen, edge, width);
}

void gw_draw_arrow(GwPen *pen, GwPixel centre, double radius, GwPixel direction, GwColour colour)
{
    static const GwPixel outline[] = {{1, 0},      {0.1, 0.75},  {0.1, 0.24}, {-1, 0.24},
                                      {-1, -0.24}, {0.1, -0.24}, {0.1, -0.75}};
    GwPixel turned[G_N_ELEMENTS(outline)];
    for (gsize i = 0; i < G_N_ELEMENTS(outline); i++)
        turned[i] = (GwPixel){outline[i].x * direction.x - outline[i].y * direction.y,
                              outline[i].x * direction.y + outline[i].y * direction.x};
    gw_path_polygon(pen, centre, radius, turned, G_N_ELEMENTS(turned));
    gw_fill(pen, colour);
}

void gw_stamp(GwPen *pen, const GArray *places, double radius, GwSketch sketch, gconstpointer data)
{
    const GwPixel *at = (const GwPixel *)places->data;
    if (pen->is_vector || places->len < FEWEST_STAMPED) {
        for (guint i = 0; i < places->len; i++)
            sketch(pen, at[i], radius, data);
        return;
    }

    const int half = (int)ceil((radius + STAMP_MARGIN) * pen->density);
    cairo_surface_t *stamp = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 2 * half, 2 * half);
    GwPen small = *pen;
    small.layout = NULL;
    small.cr = cairo_create(stamp);
    cairo_translate(small.cr, half, half);
    cairo_scale(small.cr, pen->density, pen->density);
    cairo_set_line_join(small.cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(small.cr, CAIRO_LINE_CAP_ROUND);
    sketch(&small, (GwPixel){0, 0}, radius, data);
    g_clear_object(&small.layout);
    cairo_destroy(small.cr);

    /* At whole device pixels, each copy is a plain blit. */
    cairo_matrix_t to_device;
    cairo_get_matrix(pen->cr, &to_device);
    cairo_save(pen->cr);
    cairo_identity_matrix(pen->cr);
    for (guint i = 0; i < places->len; i++) {
        GwPixel corner = at[i];
        cairo_matrix_transform_point(&to_device, &corner.x, &corner.y);
        cairo_set_source_surface(pen->cr, stamp, round(corner.x) - half, round(corner.y) - half);
        cairo_paint(pen->cr);
    }
    cairo_restore(pen->cr);
    cairo_surface_destroy(stamp);
}
