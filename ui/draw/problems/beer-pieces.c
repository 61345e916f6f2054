#include "ui/draw/problems/beer-pieces.h"

#include <math.h>

#include "core/base/text.h"
#include "ui/draw/tools/lettering.h"

enum { NARROWEST_BLOCK = 22, SHORTEST_SCALE_BAR = 60, AMBER = 1, PURPLE = 6 };

static const GwPixel bottle[] = {{-0.11, -0.72}, {0.11, -0.72}, {0.13, -0.32},  {0.28, -0.08},
                                 {0.28, 0.66},   {-0.28, 0.66}, {-0.28, -0.08}, {-0.13, -0.32}};

static void draw_badge(GwPen *pen, GwPixel at, double radius, GwColour colour, const GwPixel *emblem,
                       gsize corners)
{
    gw_path_circle(pen, at, radius);
    gw_fill_and_stroke(pen, colour, pen->palette->card, fmax(radius / 8, 1));
    gw_path_polygon(pen, at, radius, emblem, corners);
    gw_fill(pen, gw_colour_ink_on(colour));
}

void gw_sketch_home(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    static const GwPixel house[] = {{0, -0.66},    {0.68, -0.02},  {0.46, -0.02}, {0.46, 0.52},
                                    {0.14, 0.52},  {0.14, 0.12},   {-0.14, 0.12}, {-0.14, 0.52},
                                    {-0.46, 0.52}, {-0.46, -0.02}, {-0.68, -0.02}};
    draw_badge(pen, at, radius, pen->palette->accent, house, G_N_ELEMENTS(house));
}

void gw_sketch_festival(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    static const GwPixel tent[] = {{-0.04, -0.8}, {0.4, -0.64},  {0.04, -0.5},  {0.04, -0.4}, {0.66, 0.06},
                                   {0.52, 0.06},  {0.56, 0.52},  {0.2, 0.52},   {0, 0.08},    {-0.2, 0.52},
                                   {-0.56, 0.52}, {-0.52, 0.06}, {-0.66, 0.06}, {-0.04, -0.4}};
    draw_badge(pen, at, radius, pen->palette->series[PURPLE], tent, G_N_ELEMENTS(tent));
}

void gw_sketch_store(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    draw_badge(pen, at, radius, pen->palette->series[AMBER], bottle, G_N_ELEMENTS(bottle));
}

void gw_sketch_unreached_store(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    gw_path_circle(pen, at, radius - 0.5);
    gw_fill_and_stroke(pen, pen->palette->card, pen->palette->faint_ink, 1);
    gw_path_polygon(pen, at, 0.9 * radius, bottle, G_N_ELEMENTS(bottle));
    gw_stroke(pen, pen->palette->faint_ink, 1);
}

void gw_draw_box(GwPen *pen, GwPixel at, double radius, double level)
{
    const GwRect box = gw_rect_about(at, radius);
    const GwRect inside = gw_rect_grown(box, -3);
    gw_path_rounded(pen, box, 4);
    gw_fill_and_stroke(pen, pen->palette->card, pen->palette->ink, 2);
    gw_path_rect(
        pen, (GwRect){inside.x, inside.y + inside.height * (1 - level), inside.width, inside.height * level});
    gw_fill(pen, pen->palette->series[AMBER]);
    for (int side = -1; side <= 1; side += 2)
        gw_path_polygon(pen, (GwPixel){at.x + side * 0.36 * radius, at.y}, 0.85 * radius, bottle,
                        G_N_ELEMENTS(bottle));
    gw_stroke(pen, pen->palette->ink, 1);
}

void gw_draw_streets(GwPen *pen)
{
    const GwRect area = pen->viewport.area;
    const GwRect visible = gw_viewport_visible(&pen->viewport);
    const double block = (double)gw_viewport_round_step(&pen->viewport, NARROWEST_BLOCK);
    gw_pen_colour(pen, pen->palette->block);
    cairo_paint(pen->cr);
    for (int across = 0; across <= 1; across++) {
        const double start = across ? visible.y : visible.x;
        const double end = start + (across ? visible.height : visible.width);
        for (gint64 street = (gint64)floor(start / block); (double)street * block <= end + block; street++) {
            const GwPixel at =
                gw_viewport_project_exact(&pen->viewport, (double)street * block, (double)street * block);
            const double width = street % 5 == 0 ? 5 : 2;
            gw_path_rect(pen, across ? (GwRect){area.x, round(at.y - width / 2), area.width, width}
                                     : (GwRect){round(at.x - width / 2), area.y, width, area.height});
            gw_fill(pen, pen->palette->street);
        }
    }
}

GwRect gw_scale_bar_area(const GwPen *pen)
{
    const GwRect area = pen->viewport.area;
    const double length =
        (double)gw_viewport_round_step(&pen->viewport, SHORTEST_SCALE_BAR) * pen->viewport.camera.scale;
    return (GwRect){area.x + 6, area.y + area.height - 36, length + 16, 30};
}

void gw_draw_scale_bar(GwPen *pen)
{
    const gint64 metres = gw_viewport_round_step(&pen->viewport, SHORTEST_SCALE_BAR);
    const GwRect card = gw_scale_bar_area(pen);
    gw_path_rounded(pen, card, 4);
    gw_pen_tint(pen, pen->palette->card, 0.85);
    cairo_fill(pen->cr);
    const double y = card.y + card.height - 6.5;
    cairo_move_to(pen->cr, card.x + 8, y - 4);
    cairo_line_to(pen->cr, card.x + 8, y);
    cairo_line_to(pen->cr, card.x + card.width - 8, y);
    cairo_line_to(pen->cr, card.x + card.width - 8, y - 4);
    gw_stroke(pen, pen->palette->ink, 1.2);
    const GwPhrase name = metres >= 10000 ? gw_phrase(_("%s km"), gw_number(metres / 1000).text)
                                          : gw_phrase(_("%s m"), gw_number(metres).text);
    gw_text(pen, name.text, (GwFont){10, FALSE, pen->palette->ink},
            (GwPixel){card.x + card.width / 2, card.y + 11}, GW_CENTRED);
}
