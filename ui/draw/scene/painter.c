#include "ui/draw/scene/painter.h"

#include <math.h>

#include "ui/draw/tools/lettering.h"

static const double smallest_hit_radius = 7;

GwScene gw_scene(const GwResult *result, int step)
{
    return (GwScene){
        .query = result != NULL ? &result->query : NULL,
        .result = result,
        .step = step,
        .previous_step = step,
        .glide = 1,
        .selected = GW_NO_PIECE,
        .hovered = GW_NO_PIECE,
        .pointer = GW_NOWHERE,
        .cursor = GW_NOWHERE,
        .refused = GW_NOWHERE,
        .pixel = GW_NOWHERE,
    };
}

GwPiece gw_piece_at(const GwCase *test_case, const GwViewport *viewport, GwPixel pixel)
{
    const GwProblem *problem = test_case->problem;
    const GwPainter *painter = gw_painter_for(problem);
    const GwPoint under = gw_viewport_point_at(viewport, pixel, 1);
    const double nearby = 2 + 60 / viewport->camera.scale;
    const gboolean is_on_a_place = gw_problem_geometry(problem)->place_width > 0;
    GwPiece best = GW_NO_PIECE;
    double least = G_MAXDOUBLE;
    for (GwPiece piece = {0, 0}; piece.role < problem->n_roles; piece.role++) {
        for (piece.index = 0; piece.index < gw_case_count(test_case, piece.role); piece.index++) {
            const GwPoint point = gw_case_points(test_case, piece.role)[piece.index];
            if (!gw_point_exists(point) || (double)gw_point_distance(point, under) > nearby)
                continue;
            const GwSpot spot = painter->spot(test_case, viewport, piece);
            const double distance = hypot(spot.centre.x - pixel.x, spot.centre.y - pixel.y);
            if (distance > fmax(spot.radius + 1, smallest_hit_radius) &&
                !(is_on_a_place && gw_point_equal(point, under)))
                continue;
            /* Pieces that are one of a kind are drawn on top, and must not be lost in a crowd. */
            const double rank =
                distance + (problem->roles[piece.role].kind == GW_ROLE_LIST ? spot.radius : 0);
            if (rank <= least) {
                least = rank;
                best = piece;
            }
        }
    }
    return best;
}

GwRect gw_grid_extent(const GwCase *test_case, double border)
{
    const double start = test_case->problem->board.first - 0.5;
    return gw_rect_grown((GwRect){start, start, test_case->columns, test_case->size}, border);
}

void gw_sketch_line(GwPen *pen, GwPixel at, double radius, GwColour colour, gboolean dashed)
{
    const double gap = dashed ? 0.35 * radius : 0;
    for (int side = -1; side <= 1; side += 2) {
        cairo_move_to(pen->cr, at.x + side * gap, at.y);
        cairo_line_to(pen->cr, at.x + side * radius, at.y);
    }
    gw_stroke(pen, colour, 3);
}

void gw_sketch_ramp(GwPen *pen, GwPixel at, double radius, int most)
{
    const GwRect bar = {at.x - GW_RAMP_STRETCH * radius, at.y - radius, 2 * GW_RAMP_STRETCH * radius,
                        2 * radius};
    for (int i = 0; i < 2 * GW_RAMP_STRETCH; i++) {
        gw_path_rect(pen, (GwRect){bar.x + i * radius, bar.y, bar.width - i * radius, bar.height});
        gw_fill(pen, gw_palette_ramp(pen->palette, i / (2.0 * GW_RAMP_STRETCH - 1)));
    }
    const GwFont font = {10, FALSE, gw_colour_ink_on(gw_palette_ramp(pen->palette, 1))};
    gw_text(pen, "0", (GwFont){10, FALSE, gw_colour_ink_on(gw_palette_ramp(pen->palette, 0))},
            (GwPixel){bar.x + 4, at.y}, (GwPixel){0, 0.5});
    if (most >= 0)
        gw_text(pen, gw_number(most).text, font, (GwPixel){bar.x + bar.width - 4, at.y}, (GwPixel){1, 0.5});
}

void gw_paint_overlay(GwPen *pen, const GwScene *scene)
{
    if (scene->paint_overlay != NULL)
        scene->paint_overlay(pen, scene->overlay);
}

GwColour gw_colour_of_other_search(const GwPalette *palette)
{
    enum { ORANGE = 5 };
    return gw_colour_mix(palette->series[ORANGE], palette->paper,
                         palette == gw_palette(GW_THEME_PRINT) ? 0.1 : 0.55);
}

void gw_draw_spotlight(GwPen *pen, GwPixel at, double radius)
{
    gw_path_circle(pen, at, radius);
    gw_stroke(pen, pen->palette->ink, 5.5);
    gw_path_circle(pen, at, radius);
    gw_stroke(pen, pen->palette->highlight, 3);
}

void gw_sketch_spotlight(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    gw_draw_spotlight(pen, at, radius - 2);
}
