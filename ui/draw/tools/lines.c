#include "ui/draw/tools/lines.h"

#include <math.h>

#include "ui/draw/tools/lettering.h"
#include "ui/draw/tools/mask.h"

/* Past either of these, stroking would take most of a frame, and hairlines in a mask stand in. */
enum { MOST_STROKED_SEGMENTS = 600, LONGEST_STROKED = 24000, MOST_VECTOR_SEGMENTS = 20000 };

enum { MOST_REPELLING = 120 };

static const double shortest_segment = 3;

GwLines gw_lines(const GwPen *pen)
{
    return (GwLines){.ends = gw_pixels_new(), .bounds = gw_rect_grown(pen->viewport.area, 10)};
}

static void catch_up(GwLines *lines)
{
    GwPixel ends[] = {lines->last, lines->wanted};
    lines->last = lines->wanted;
    if ((ends[0].x == ends[1].x && ends[0].y == ends[1].y) ||
        !gw_segment_clip(&ends[0], &ends[1], lines->bounds))
        return;
    g_array_append_vals(lines->ends, ends, 2);
    lines->length += fabs(ends[1].x - ends[0].x) + fabs(ends[1].y - ends[0].y);
}

void gw_lines_move(GwLines *lines, GwPixel to)
{
    catch_up(lines);
    lines->last = lines->wanted = to;
}

void gw_lines_draw(GwLines *lines, GwPixel to)
{
    lines->wanted = to;
    if (fabs(to.x - lines->last.x) + fabs(to.y - lines->last.y) >= shortest_segment)
        catch_up(lines);
}

void gw_lines_repel_labels(GwPen *pen, GwLines *lines)
{
    catch_up(lines);
    const GwPixel *ends = (const GwPixel *)lines->ends->data;
    for (guint i = 0; lines->ends->len <= 2 * MOST_REPELLING && i < lines->ends->len; i += 2) {
        const GwRect box = {fmin(ends[i].x, ends[i + 1].x), fmin(ends[i].y, ends[i + 1].y),
                            fabs(ends[i + 1].x - ends[i].x), fabs(ends[i + 1].y - ends[i].y)};
        gw_label_avoid(pen, gw_rect_grown(box, 2));
    }
}

static void stroke(GwPen *pen, const GwPixel *ends, guint count, GwLineStyle style)
{
    cairo_save(pen->cr);
    for (guint i = 0; i < count; i += 2) {
        if (i == 0 || ends[i].x != ends[i - 1].x || ends[i].y != ends[i - 1].y)
            cairo_move_to(pen->cr, ends[i].x, ends[i].y);
        cairo_line_to(pen->cr, ends[i + 1].x, ends[i + 1].y);
    }
    if (style.cased) {
        gw_pen_tint(pen, pen->palette->card, 0.85);
        cairo_set_line_width(pen->cr, style.width + 3);
        cairo_stroke_preserve(pen->cr);
    }
    if (style.dashed) {
        const double dashes[] = {2 * style.width + 2, style.width + 2};
        cairo_set_dash(pen->cr, dashes, 2, 0);
        cairo_set_line_cap(pen->cr, CAIRO_LINE_CAP_BUTT);
    }
    gw_stroke(pen, style.colour, style.width);
    cairo_restore(pen->cr);
}

void gw_lines_flush(GwPen *pen, GwLines *lines, GwLineStyle style)
{
    catch_up(lines);
    const GwPixel *ends = (const GwPixel *)lines->ends->data;
    const guint segments = lines->ends->len / 2;
    if (pen->is_vector ? segments <= MOST_VECTOR_SEGMENTS
                       : segments <= MOST_STROKED_SEGMENTS && lines->length <= LONGEST_STROKED) {
        stroke(pen, ends, lines->ends->len, style);
    } else {
        GwMask mask = gw_mask(pen);
        for (guint i = 0; i < lines->ends->len; i += 2)
            gw_mask_line(&mask, ends[i], ends[i + 1], G_MAXUINT8, style.dashed);
        gw_mask_flush(pen, &mask, style.colour);
    }
    g_clear_pointer(&lines->ends, g_array_unref);
}
