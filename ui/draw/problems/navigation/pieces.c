#include "ui/draw/problems/navigation/pieces.h"

#include <math.h>

#include "ui/draw/tools/lettering.h"
#include "ui/draw/tools/lines.h"

G_STATIC_ASSERT((int)GW_SERIES_COLOURS >= (int)GW_MAX_CANDIDATES);

int gw_cloth_of(const GwFlagUse *use, int party)
{
    if (use->job != GW_FLAG_GUIDES)
        return use->job == GW_FLAG_MARKS ? GW_CLOTH_MARKER : GW_CLOTH_SHARED;
    return gw_flag_tells_of(use, party) ? party : g_bit_nth_lsf(use->candidates, -1);
}

int gw_cloth_if_read(const GwFlagUse *use, int party)
{
    return use->job != GW_FLAG_GUIDES || gw_flag_tells_of(use, party) ? gw_cloth_of(use, party)
                                                                      : GW_CLOTH_PLAIN;
}

GwColour gw_cloth_colour(const GwPalette *palette, int cloth)
{
    switch (cloth) {
    case GW_CLOTH_MARKER:
        return gw_colour_mix(palette->ink, palette->paper, 0.12);
    case GW_CLOTH_SHARED:
        return gw_colour_mix(palette->highlight, 0xFFFFFF, 0.45);
    case GW_CLOTH_PLAIN:
        return palette->card;
    default:
        return palette->series[cloth];
    }
}

void gw_sketch_flag(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    static const GwPixel cloth[] = {
        {-0.56, -0.78}, {0.74, -0.78}, {0.56, -0.42}, {0.74, -0.06}, {-0.56, -0.06}};
    const GwColour pole = gw_colour_mix(pen->palette->ink, pen->palette->grass, 0.4);
    gw_path_polygon(pen, at, radius, cloth, G_N_ELEMENTS(cloth));
    gw_fill_and_stroke(pen, *(const GwColour *)data, pole, fmax(radius / 40, 0.7));
    cairo_move_to(pen->cr, at.x - 0.58 * radius, at.y - 0.84 * radius);
    cairo_line_to(pen->cr, at.x - 0.58 * radius, at.y + 0.5 * radius);
    gw_stroke(pen, pole, fmax(radius / 16, 1.2));
}

void gw_sketch_bruno(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    const GwPalette *palette = pen->palette;
    gw_path_circle(pen, at, radius);
    gw_fill_and_stroke(pen, palette->ink, palette->card, fmax(radius / 8, 1.2));
    gw_path_circle(pen, (GwPixel){at.x, at.y - 0.32 * radius}, 0.3 * radius);
    cairo_move_to(pen->cr, at.x - 0.54 * radius, at.y + 0.52 * radius);
    cairo_curve_to(pen->cr, at.x - 0.5 * radius, at.y - 0.1 * radius, at.x + 0.5 * radius,
                   at.y - 0.1 * radius, at.x + 0.54 * radius, at.y + 0.52 * radius);
    cairo_curve_to(pen->cr, at.x + 0.25 * radius, at.y + 0.76 * radius, at.x - 0.25 * radius,
                   at.y + 0.76 * radius, at.x - 0.54 * radius, at.y + 0.52 * radius);
    gw_fill(pen, palette->card);
}

void gw_draw_candidate(GwPen *pen, GwPixel at, double radius, int number, gboolean is_party)
{
    enum { STAR_CORNERS = 20 };
    const GwColour colour = pen->palette->series[number];
    if (is_party) {
        GwPixel star[STAR_CORNERS];
        for (int i = 0; i < STAR_CORNERS; i++) {
            const double out = i % 2 == 0 ? 1.3 : 0.95;
            star[i] =
                (GwPixel){out * sin(2 * G_PI * i / STAR_CORNERS), -out * cos(2 * G_PI * i / STAR_CORNERS)};
        }
        gw_path_polygon(pen, at, radius, star, STAR_CORNERS);
    } else {
        gw_path_circle(pen, at, radius);
    }
    gw_fill_and_stroke(pen, colour, gw_colour_mix(colour, pen->palette->ink, 0.6), fmax(radius / 12, 1));
    gw_draw_number(pen, (guint32)number, (GwFont){round(1.25 * radius), TRUE, gw_colour_ink_on(colour)}, at);
}

void gw_draw_action(GwPen *pen, GwPixel at, double radius, GwAction action, GwColour colour)
{
    if (action < GW_STAY) {
        const GwPoint step = gw_action_apply(action, (GwPoint){0, 0});
        gw_draw_arrow(pen, at, radius, (GwPixel){step.x, step.y}, colour);
        return;
    }
    (action == GW_STAY ? gw_path_circle : gw_path_cross)(pen, at, 0.55 * radius);
    gw_stroke(pen, colour, radius / 2.5);
}

/* Pieces stand below the flag's cloth, so that every number stays to be read. */
static const GwPixel standing_place = {0.06, 0.23};

GwPixel gw_standing_place(const GwViewport *viewport, GwPoint cell)
{
    if (viewport->camera.scale < GW_CELL_FOR_FLAGS)
        return gw_viewport_project(viewport, cell);
    return gw_viewport_project_exact(viewport, cell.x + standing_place.x, cell.y + standing_place.y);
}

double gw_piece_radius(const GwViewport *viewport)
{
    const double cell = viewport->camera.scale;
    return cell >= GW_CELL_FOR_FLAGS ? fmax(0.21 * cell, 7) : CLAMP(0.42 * cell, 8, 10);
}

void gw_path_view(GwPen *pen, GwPixel centre)
{
    const double cell = pen->viewport.camera.scale;
    gw_path_rounded(pen, gw_rect_about(centre, fmax(1.5 * cell, 12)), CLAMP(cell / 6, 3, 12));
}

void gw_draw_near_cell(GwPen *pen, GwPoint near, GwPoint place, int candidate)
{
    const GwViewport *viewport = &pen->viewport;
    const GwColour colour = pen->palette->series[candidate];
    gw_path_rounded(
        pen, gw_rect_about(gw_viewport_project(viewport, near), fmax(viewport->camera.scale / 2 - 1.5, 3)),
        viewport->camera.scale / 8);
    gw_pen_tint(pen, colour, 0.2);
    cairo_fill_preserve(pen->cr);
    gw_stroke(pen, colour, 2.5);
    GwLines tie = gw_lines(pen);
    gw_lines_move(&tie, gw_standing_place(viewport, near));
    gw_lines_draw(&tie, gw_standing_place(viewport, place));
    gw_lines_flush(pen, &tie,
                   (GwLineStyle){gw_colour_mix(colour, pen->palette->ink, 0.3), 2, .dashed = TRUE});
}

void gw_sketch_near_cell(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    gw_path_rounded(pen, gw_rect_about(at, radius - 1), 2);
    gw_fill_and_stroke(pen, gw_colour_mix(pen->palette->series[0], pen->palette->paper, 0.65),
                       pen->palette->series[0], 2);
}

void gw_sketch_action(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    gw_draw_action(pen, at, radius, *(const GwAction *)data,
                   gw_colour_mix(pen->palette->ink, pen->palette->grass, 0.25));
}

void gw_sketch_fault(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    gw_path_rounded(pen, gw_rect_about(at, radius - 1), radius / 6);
    gw_pen_tint(pen, pen->palette->bad, 0.22);
    cairo_fill_preserve(pen->cr);
    gw_stroke(pen, pen->palette->bad, 1.5);
    gw_path_cross(pen, (GwPixel){at.x + 0.62 * radius, at.y + 0.62 * radius}, 0.16 * radius);
    gw_stroke(pen, pen->palette->bad, fmax(radius / 10, 1));
}
