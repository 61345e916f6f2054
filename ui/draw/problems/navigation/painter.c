/* The island. As cells shrink, flags give way to bare numbers, and numbers to colour. */
#include "ui/draw/problems/navigation/painter.h"

#include <math.h>

#include "core/problems/navigation/navigation.h"
#include "core/problems/navigation/solver.h"
#include "ui/draw/problems/navigation/anna.h"
#include "ui/draw/problems/navigation/conflict.h"
#include "ui/draw/problems/navigation/inside.h"
#include "ui/draw/problems/navigation/legend.h"
#include "ui/draw/problems/navigation/pieces.h"
#include "ui/draw/problems/navigation/readings.h"
#include "ui/draw/problems/navigation/standing.h"
#include "ui/draw/problems/navigation/view.h"
#include "ui/draw/scene/sweep-painter.h"
#include "ui/draw/tools/cells.h"
#include "ui/draw/tools/lettering.h"
#include "ui/draw/tools/lines.h"
#include "ui/draw/tools/mask.h"

/* The smallest cell, in pixels, for each kind of detail. */
enum { CELL_FOR_ARROWS = 11, CELL_FOR_RULES = 9, CELL_FOR_COLOUR = 2 };

enum { SHADES = 32 };

typedef struct {
    GwPen *pen;
    const GwScene *scene;
    const GwNavigationResult *result; /* may be NULL */
    int size;
    int party; /* or -1 */
    double cell;
    gboolean has_flags, colours_all, has_arrows;
    double number_size;        /* 0 if numbers do not fit */
    int cloths[GW_VIEW_CELLS]; /* of each flag in the tile */
    GwColour tile_tints[GW_VIEW_CELLS], action_tints[GW_N_ACTIONS + 1], shades[2][SHADES];
} Island;

static gboolean is_inland(const Island *island, GwPoint cell)
{
    return gw_range_holds_point((GwRange){1, island->size - 2}, cell);
}

static gint32 flag_at(const Island *island, GwPoint cell)
{
    return island->result->flags[cell.y * island->size + cell.x];
}

static GwAction action_at(const Island *island, GwPoint cell)
{
    const GwActions answer = gw_navigation_actions(island->result, cell);
    return answer.length == island->result->island.count ? MIN(answer.toward[island->party], GW_N_ACTIONS)
                                                         : GW_N_ACTIONS;
}

static void sketch_wave(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    cairo_new_sub_path(pen->cr);
    cairo_arc_negative(pen->cr, at.x - radius / 2, at.y - radius / 4, radius / 2, 0.85 * G_PI, 0.1 * G_PI);
    cairo_arc_negative(pen->cr, at.x + radius / 2, at.y - radius / 4, radius / 2, 0.9 * G_PI, 0.15 * G_PI);
    gw_stroke(pen, gw_colour_mix(pen->palette->water, pen->palette->accent, 0.22), 1.2);
}

static void paint_sea_and_land(const Island *island)
{
    enum { WAVE_PITCH = 46 };
    GwPen *pen = island->pen;
    const GwPalette *palette = pen->palette;
    const GwRect area = pen->viewport.area;
    const GwRange all = {0, island->size - 1};
    const GwRect land = gw_cells_rect(&pen->viewport, all, all);
    const double shore = CLAMP(0.12 * island->cell, 3, 10);
    const GwRange inland = {1, island->size - 2};
    const GwRect grass = gw_cells_rect(&pen->viewport, inland, inland);
    /* Each coat of the whole view takes its time, and from close up the grass would cover the others. */
    const gboolean is_all_grass =
        gw_rect_holds(grass, (GwPixel){area.x - shore, area.y - shore}) &&
        gw_rect_holds(grass, (GwPixel){area.x + area.width + shore, area.y + area.height + shore});
    gw_pen_colour(pen, is_all_grass ? palette->grass : palette->water);
    cairo_paint(pen->cr);
    if (is_all_grass)
        return;

    g_autoptr(GArray) waves = gw_pixels_new();
    for (int row = 0; row * WAVE_PITCH < area.height; row++) {
        for (int column = row % 2; column * WAVE_PITCH < area.width; column += 2) {
            const GwPixel at = {area.x + (column + 0.5) * WAVE_PITCH, area.y + (row + 0.4) * WAVE_PITCH};
            if (!gw_rect_holds(gw_rect_grown(land, 2 * shore + 10), at))
                gw_pixels_add(waves, at);
        }
    }
    gw_stamp(pen, waves, 9, sketch_wave, NULL);
    gw_path_rounded(pen, gw_rect_grown(land, 1.5 * shore), 3 * shore);
    gw_stroke(pen, gw_colour_mix(palette->water, palette->card, 0.45), 1.4 * shore);
    gw_path_rounded(pen, gw_rect_grown(land, shore), 2.5 * shore);
    gw_fill_and_stroke(pen, palette->sand, gw_colour_mix(palette->sand, palette->ink, 0.25), 1);
    gw_path_rounded(pen, grass, shore);
    gw_fill(pen, palette->grass);
}

static GwColour colour_of_cell(GwPoint cell, gconstpointer data)
{
    const Island *island = data;
    const gboolean inland = is_inland(island, cell);
    if (island->has_arrows && island->cell < CELL_FOR_ARROWS && inland)
        return island->action_tints[action_at(island, cell)];
    if (island->colours_all)
        return island->tile_tints[gw_tile_index(cell, island->result->plan.phase)];
    const gint64 shade =
        (gint64)flag_at(island, cell) * (SHADES - 1) / MAX(island->result->grade.largest_flag, 1);
    return island->shades[inland][CLAMP(shade, 0, SHADES - 1)];
}

static GwColour shade_of(const GwPalette *palette, GwColour ground, double part)
{
    return gw_colour_mix(gw_colour_mix(ground, palette->card, 0.3), palette->ink, 0.2 * part);
}

static void paint_cell_colours(Island *island, GwCellBlock cells)
{
    const GwPalette *palette = island->pen->palette;
    for (int i = 0; island->colours_all && i < GW_VIEW_CELLS; i++)
        island->tile_tints[i] = gw_colour_mix(
            gw_cloth_colour(palette, gw_cloth_of(&island->result->strategy->tile[i], island->party)),
            palette->card, 0.55);
    for (int i = 0; i <= GW_N_ACTIONS; i++)
        island->action_tints[i] = i < GW_STAY ? gw_palette_ramp(palette, i / 3.0) : palette->bad;
    for (int i = 0; i < SHADES; i++) {
        island->shades[FALSE][i] = shade_of(palette, palette->sand, i / (SHADES - 1.0));
        island->shades[TRUE][i] = shade_of(palette, palette->grass, i / (SHADES - 1.0));
    }
    gw_cells_paint(island->pen, cells, colour_of_cell, island);
}

/* What Bruno reads stands out even without the layer that colours every flag. */
static void choose_cloths(Island *island)
{
    const GwStrategy *strategy = island->result->strategy;
    for (int i = 0; i < GW_VIEW_CELLS; i++) {
        if (strategy == NULL || strategy->tile[i].job == GW_FLAG_SPARE)
            island->cloths[i] = GW_CLOTH_PLAIN;
        else
            island->cloths[i] =
                (island->colours_all ? gw_cloth_of : gw_cloth_if_read)(&strategy->tile[i], island->party);
    }
}

static void paint_flags(const Island *island, GwCellBlock cells)
{
    GwPen *pen = island->pen;
    const double rise = island->has_flags ? GW_FLAG_RISE * island->cell : 0;
    for (int look = 0; look <= GW_CLOTH_PLAIN; look++) {
        const GwColour cloth = gw_cloth_colour(pen->palette, look);
        g_autoptr(GArray) places = gw_pixels_new();
        GwNumbers numbers =
            gw_numbers(pen, (GwFont){island->number_size, island->has_flags || look == GW_CLOTH_MARKER,
                                     island->has_flags ? gw_colour_ink_on(cloth) : pen->palette->ink});
        for (GwPoint cell = {0, cells.rows.min}; cell.y <= cells.rows.max; cell.y++) {
            for (cell.x = cells.columns.min; cell.x <= cells.columns.max; cell.x++) {
                if (island->cloths[gw_tile_index(cell, island->result->plan.phase)] != look ||
                    flag_at(island, cell) < 1)
                    continue;
                const GwPixel at = gw_viewport_project(&pen->viewport, cell);
                gw_pixels_add(places, at);
                gw_numbers_add_on(&numbers, (guint32)flag_at(island, cell), (GwPixel){at.x, at.y - rise},
                                  island->has_flags ? cloth : colour_of_cell(cell, island));
            }
        }
        if (island->has_flags)
            gw_stamp(pen, places, island->cell / 2, gw_sketch_flag, &cloth);
        gw_numbers_flush(pen, &numbers);
    }
}

static void paint_arrows(const Island *island, GwCellBlock inland)
{
    GArray *places[GW_N_ACTIONS + 1];
    for (int action = 0; action <= GW_N_ACTIONS; action++)
        places[action] = gw_pixels_new();
    for (GwPoint cell = {0, inland.rows.min}; cell.y <= inland.rows.max; cell.y++)
        for (cell.x = inland.columns.min; cell.x <= inland.columns.max; cell.x++)
            gw_pixels_add(places[action_at(island, cell)], gw_standing_place(&island->pen->viewport, cell));
    for (GwAction action = 0; action <= GW_N_ACTIONS; action++) {
        gw_stamp(island->pen, places[action], island->cell * (island->has_flags ? 0.16 : 0.34),
                 gw_sketch_action, &action);
        g_array_unref(places[action]);
    }
}

/* Every cell where a user's Bruno errs, for any candidate, and the one that the verdict is about. */
static void paint_faults(const Island *island, GwCellBlock inland)
{
    const GwNavigationResult *result = island->result;
    g_autoptr(GArray) places = gw_pixels_new();
    for (GwPoint cell = {0, inland.rows.min}; cell.y <= inland.rows.max; cell.y++) {
        for (cell.x = inland.columns.min; cell.x <= inland.columns.max; cell.x++) {
            if (gw_navigation_errs_at(result, cell))
                gw_pixels_add(places, gw_viewport_project(&island->pen->viewport, cell));
        }
    }
    const GwPixel culprit = gw_viewport_project(&island->pen->viewport, result->grade.cell);
    if (result->grade.fault != GW_FAULT_NONE && result->wrong_cells == 0 &&
        gw_rect_holds(island->pen->viewport.area, culprit))
        gw_pixels_add(places, culprit);
    if (island->cell >= CELL_FOR_ARROWS)
        gw_stamp(island->pen, places, island->cell / 2, gw_sketch_fault, NULL);
    else
        gw_draw_dots(island->pen, places, fmax(island->cell / 2, 2), island->pen->palette->bad,
                     island->pen->palette->bad);
}

static void paint_near_cells(const Island *island)
{
    const GwNavigationResult *result = island->result;
    for (int i = 0; i < result->island.count; i++)
        if (gw_point_exists(result->plan.near_cells[i]))
            gw_draw_near_cell(island->pen, result->plan.near_cells[i], result->island.candidates[i], i);
}

/* Where Bruno is, in cells, part of the way through a step. */
static GwPixel gliding_cell(const Island *island)
{
    const GwScene *scene = island->scene;
    const GwPoint from = gw_navigation_position(island->result, scene->previous_step);
    const GwPoint to = gw_navigation_position(island->result, scene->step);
    return gw_pixel_between((GwPixel){from.x, from.y}, (GwPixel){to.x, to.y}, scene->glide);
}

/* Up to the cell with this number. A last step onto the coast is not part of the walk, but is drawn too. */
static void paint_wrong_steps(const Island *island, int last, double width)
{
    GwPen *pen = island->pen;
    const GwNavigationResult *result = island->result;
    const gboolean strands = result->walk_end == GW_WALK_STRANDS && last == (int)result->walk->len - 1;
    GwLines lines = gw_lines(pen);
    for (int i = 0; i < last + strands; i++) {
        const GwPoint cell = g_array_index(result->walk, GwPoint, i);
        const GwAction action = action_at(island, cell);
        if (gw_action_is_right(action, cell, result->island.candidates[island->party]))
            continue;
        gw_lines_move(&lines, gw_standing_place(&pen->viewport, cell));
        gw_lines_draw(&lines, gw_standing_place(&pen->viewport, gw_action_apply(action, cell)));
    }
    gw_lines_flush(pen, &lines, (GwLineStyle){pen->palette->bad, width, .dashed = TRUE, .cased = TRUE});
}

/* Words would cover a flag, so the summary and the caption say how it ends. */
static void mark_walk_end(const Island *island)
{
    const GwNavigationResult *result = island->result;
    const int last = (int)result->walk->len - 1;
    if (result->walk_end == GW_WALK_ARRIVES || result->asked_cells == 0 ||
        island->scene->step != GW_STEP_RESULT)
        return;
    const GwPixel at = gw_standing_place(&island->pen->viewport, g_array_index(result->walk, GwPoint, last));
    gw_path_circle(island->pen, at, gw_piece_radius(&island->pen->viewport) + 2);
    gw_stroke(island->pen, island->pen->palette->bad, 3);
}

static void paint_walk(const Island *island)
{
    GwPen *pen = island->pen;
    const GwScene *scene = island->scene;
    const GArray *walk = island->result->walk;
    const int last = scene->step == GW_STEP_RESULT
                         ? (int)walk->len - 1
                         : MIN(scene->step, scene->glide < 1 ? scene->previous_step : G_MAXINT);
    GwLines lines = gw_lines(pen);
    gw_lines_move(&lines, gw_standing_place(&pen->viewport, island->result->bruno));
    for (int i = 1; i <= last; i++)
        gw_lines_draw(&lines, gw_standing_place(&pen->viewport, g_array_index(walk, GwPoint, i)));
    /* Bare numbers lie right on the walk, so there it is a broad pale band that they can be read through. */
    const GwLineStyle band = {gw_colour_mix(pen->palette->accent, pen->palette->card, 0.62),
                              0.62 * island->cell};
    const GwLineStyle line = {pen->palette->accent, CLAMP(island->cell / 11, 2.5, 7), .cased = TRUE};
    gw_lines_flush(pen, &lines, !island->has_flags && island->cell >= CELL_FOR_ARROWS ? band : line);
    if (island->result->strategy == NULL)
        paint_wrong_steps(island, last, line.width);
}

static void paint_view_frame(const Island *island, gboolean ground)
{
    GwPen *pen = island->pen;
    const GwPixel cell = gliding_cell(island);
    gw_path_view(pen, gw_viewport_project_exact(&pen->viewport, cell.x, cell.y));
    if (ground) {
        gw_pen_tint(pen, pen->palette->card, 0.5);
        cairo_fill(pen->cr);
    } else {
        gw_stroke(pen, pen->palette->ink, 2);
    }
}

static void paint_result(Island *island)
{
    GwPen *pen = island->pen;
    const GwNavigationResult *result = island->result;
    const GwQuery *query = island->scene->query;
    const GwCellBlock cells = gw_cells_visible(&pen->viewport, (GwRange){0, island->size - 1});
    const GwCellBlock inland = gw_cells_visible(&pen->viewport, (GwRange){1, island->size - 2});
    const guint32 largest = (guint32)result->grade.largest_flag;
    island->party = result->base.query.focus;
    island->colours_all = gw_query_shows(query, GW_LAYER_SLOTS) && result->strategy != NULL;
    choose_cloths(island);
    const gboolean is_swept = gw_scene_sweep(island->scene) != NULL;
    island->has_arrows =
        (gw_query_shows(query, GW_LAYER_ARROWS) || (is_swept && island->cell >= CELL_FOR_ARROWS)) &&
        island->party >= 0 && (result->strategy != NULL || result->asked_cells > 0);
    island->number_size = gw_number_size(largest, GW_FLAG_WIDTH * island->cell, 0.3 * island->cell);
    island->has_flags = island->cell >= GW_CELL_FOR_FLAGS && island->number_size > 0;
    if (!island->has_flags)
        island->number_size =
            island->has_arrows ? 0
                               : gw_number_size(largest, 0.85 * island->cell, fmin(0.52 * island->cell, 14));

    /* Below two pixels the pattern of flags would only shimmer, but the regions of each action still show. */
    if (!island->has_flags && (island->cell >= CELL_FOR_COLOUR || island->has_arrows))
        paint_cell_colours(island, cells);
    if (island->cell >= CELL_FOR_RULES)
        gw_cells_rule(pen, cells, pen->palette->ink, 0.09);
    if (gw_point_exists(result->bruno))
        paint_view_frame(island, TRUE);
    const gboolean has_readings = gw_query_shows_readings(query) && island->party >= 0;
    if (has_readings)
        gw_paint_reading_bands(pen, result, cells);
    if (gw_query_shows(query, GW_LAYER_NEAR) && result->strategy != NULL)
        paint_near_cells(island);
    gw_paint_overlay(pen, island->scene);
    if (result->base.query.answer != NULL && !is_swept)
        paint_faults(island, inland);
    if (gw_query_shows(query, GW_LAYER_WALK) && result->walk->len > 0)
        paint_walk(island);
    if (island->number_size > 0)
        paint_flags(island, cells);
    if (island->has_arrows && island->cell >= CELL_FOR_ARROWS)
        paint_arrows(island, inland);
    if (gw_point_exists(result->bruno))
        paint_view_frame(island, FALSE);
    if (has_readings)
        gw_paint_reading_letters(pen, result, cells,
                                 !island->has_flags   ? GW_LETTERS_BY_STRETCH
                                 : island->has_arrows ? GW_LETTERS_BESIDE_ARROWS
                                                      : GW_LETTERS_UNDER_FLAGS,
                                 gw_navigation_position(result, island->scene->step));
}

static void paint(GwPen *pen, const GwScene *scene)
{
    const GwCase *test_case = scene->query->test_case;
    const GwViewport *viewport = &pen->viewport;
    Island island = {
        pen,
        scene,
        gw_case_count(test_case, GW_ROLE_CANDIDATE) > 0 ? (const GwNavigationResult *)scene->result : NULL,
        test_case->size,
        scene->query->focus,
        viewport->camera.scale};
    paint_sea_and_land(&island);
    if (island.result != NULL)
        paint_result(&island);
    else if (scene->paint_overlay != NULL)
        gw_paint_overlay(pen, scene);
    else if (island.cell >= CELL_FOR_RULES)
        gw_cells_rule(pen, gw_cells_visible(viewport, (GwRange){0, island.size - 1}), pen->palette->ink,
                      0.09);

    const double radius = gw_piece_radius(viewport);
    for (GwPiece piece = {0, 0}; piece.role < test_case->problem->n_roles; piece.role++)
        for (piece.index = 0; piece.index < gw_case_count(test_case, piece.role); piece.index++)
            gw_tie_to_cell(pen, test_case, piece);
    for (int i = 0; i < gw_case_count(test_case, GW_ROLE_CANDIDATE); i++) {
        const GwPoint cell = gw_case_points(test_case, GW_ROLE_CANDIDATE)[i];
        if (gw_point_exists(cell))
            gw_draw_candidate(pen,
                              gw_navigation_spot(test_case, viewport, (GwPiece){GW_ROLE_CANDIDATE, i}).centre,
                              radius, i, i == island.party);
    }
    const GwPoint start = gw_case_single(test_case, GW_ROLE_BRUNO);
    if (!gw_point_exists(start))
        return;
    GwPixel at = gw_navigation_spot(test_case, viewport, (GwPiece){GW_ROLE_BRUNO, 0}).centre;
    if (island.result != NULL && scene->step != GW_STEP_RESULT) {
        gw_path_circle(pen, at, radius / 2);
        gw_fill_and_stroke(pen, pen->palette->card, pen->palette->ink, 2);
        at = gw_pixel_between(
            gw_bruno_stand(test_case, viewport, gw_navigation_position(island.result, scene->previous_step)),
            gw_bruno_stand(test_case, viewport, gw_navigation_position(island.result, scene->step)),
            scene->glide);
    }
    gw_sketch_bruno(pen, at, radius, NULL);
    gw_label_avoid(pen, gw_rect_about(at, radius));
    if (island.result != NULL && gw_query_shows(scene->query, GW_LAYER_WALK))
        mark_walk_end(&island);
}

static GwRect extent(const GwQuery *query)
{
    return gw_grid_extent(query->test_case, 0.015 * query->test_case->size);
}

static void sketch_candidate(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    gw_draw_candidate(pen, at, radius, 1, FALSE);
}

const GwPainter gw_navigation_painter = {
    .problem = &gw_navigation,
    .extent = extent,
    .spot = gw_navigation_spot,
    .paint = paint,
    .roles = {[GW_ROLE_CANDIDATE] = sketch_candidate, [GW_ROLE_BRUNO] = gw_sketch_bruno},
    .legend = gw_navigation_legend,
    .stories = (const GwStoryPainter *const[]){&gw_navigation_anna_painter},
    .inside = &gw_navigation_inside_painter,
    .proof = &gw_navigation_conflict_painter,
    .paint_aside = gw_navigation_paint_aside,
};
