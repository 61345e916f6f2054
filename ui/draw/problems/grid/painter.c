/* The board of any problem file: the main call's sheet, the pieces, and what a user's answer gets wrong. */
#include "ui/draw/problems/grid/painter.h"

#include <math.h>

#include "ui/draw/problems/grid/legend.h"
#include "ui/draw/problems/grid/sheet.h"
#include "ui/draw/problems/grid/sheets.h"
#include "ui/draw/scene/cell-queue.h"
#include "ui/draw/scene/pieces.h"
#include "ui/draw/scene/sweep-painter.h"
#include "ui/draw/scene/swept-counts.h"
#include "ui/draw/tools/mask.h"

enum { CELL_FOR_PINS = 36, MOST_LABELS = 3, MOST_FAR_MARKS = 2000 };

static double piece_radius(const GwViewport *viewport)
{
    return fmax(0.42 * viewport->camera.scale, 9);
}

static GwSpot spot(const GwCase *test_case, const GwViewport *viewport, GwPiece piece)
{
    return (GwSpot){gw_viewport_project(viewport, gw_case_get(test_case, piece)), piece_radius(viewport)};
}

/* Where cells are smaller than their marks, only so many are marked, evenly. */
static void paint_wrong_entries(GwPen *pen, const GwGridResult *result)
{
    const GwTerrain terrain = gw_terrain(pen, result->base.query.test_case, NULL, NULL);
    const int stride =
        terrain.cell < 4 && result->n_wrong > MOST_FAR_MARKS ? gw_cells_stride(pen, terrain.cells) : 1;
    const double radius = fmax(0.46 * terrain.cell, result->n_wrong > MOST_FAR_MARKS ? 1 : 3);
    GwNumbers words = gw_terrain_words(&terrain, MAX(result->main != NULL ? result->main->highest : 0, 10));
    g_autoptr(GArray) places = gw_pixels_new();
    for (GwPoint cell = {0, terrain.cells.rows.min}; cell.y <= terrain.cells.rows.max; cell.y += stride)
        for (cell.x = terrain.cells.columns.min; cell.x <= terrain.cells.columns.max; cell.x += stride)
            if (result->is_wrong[gw_case_index(terrain.test_case, cell)])
                gw_pixels_add(places, gw_viewport_project(&pen->viewport, cell));
    if (radius > 3)
        gw_stamp(pen, places, radius, gw_sketch_wrong_target, NULL);
    else
        gw_draw_dots(pen, places, radius, pen->palette->bad, pen->palette->bad);

    g_autoptr(GArray) wordless = gw_pixels_new();
    for (guint i = 0; words.font.size > 1 && i < places->len; i++) {
        const GwPoint cell = gw_viewport_point_at(&pen->viewport, g_array_index(places, GwPixel, i), 1);
        const char *word = gw_grid_given_word(result, gw_case_index(terrain.test_case, cell));
        if (word == NULL || !gw_numbers_add_word(&words, word, g_array_index(places, GwPixel, i), 2 * radius,
                                                 pen->palette->bad))
            gw_pixels_add(wordless, g_array_index(places, GwPixel, i));
    }
    gw_stamp(pen, wordless, 0.35 * radius, gw_sketch_no_count,
             &(GwColour){gw_colour_ink_on(pen->palette->bad)});
    gw_numbers_flush(pen, &words);
}

static void pin_distance(GwPen *pen, GwPoint cell, int distance)
{
    const double side = pen->viewport.camera.scale;
    const GwPhrase text = gw_number(distance);
    const GwFont font = {round(0.22 * side), TRUE, gw_colour_ink_on(pen->palette->highlight)};
    const GwPixel at = gw_viewport_project_exact(&pen->viewport, cell.x + 0.28, cell.y + 0.32);
    const double width = fmax(gw_text_size(pen, text.text, font, 0).x + 0.1 * side, 0.34 * side);
    gw_path_rounded(pen, (GwRect){at.x - width / 2, at.y - 0.17 * side, width, 0.34 * side}, side);
    gw_fill_and_stroke(pen, pen->palette->highlight, pen->palette->card, 1);
    gw_text(pen, text.text, font, at, GW_CENTRED);
}

/* A piece covers the number of its cell, and that is often the answer. */
static void label_goal(GwPen *pen, const GwScene *scene, const GwGridResult *result)
{
    const GwCall *call = result->main;
    const GArray *places = call->goal.places;
    const gboolean has_numbers = gw_query_shows(scene->query, GW_GRID_LAYER_NUMBERS);
    const gboolean is_found = scene->step == GW_STEP_RESULT || scene->step == result->rings;
    for (guint i = 0;
         is_found && call->aim != GW_AIM_NONE && places != NULL && i < MIN(places->len, MOST_LABELS); i++) {
        const GwPoint cell = g_array_index(places, GwPoint, i);
        const int distance = gw_call_best(call, cell);
        const GwPixel at = gw_viewport_project(&pen->viewport, cell);
        const double radius = piece_radius(&pen->viewport);
        if (!gw_rect_holds(pen->viewport.area, at))
            continue;
        if (distance < 0)
            gw_sketch_unreachable(pen, (GwPixel){at.x + 0.65 * radius, at.y + 0.65 * radius},
                                  fmax(0.45 * radius, 6), NULL);
        else if (has_numbers && pen->viewport.camera.scale >= CELL_FOR_PINS)
            pin_distance(pen, cell, distance);
        else if (has_numbers)
            gw_label(pen, gw_number(distance).text, at, radius, pen->palette->highlight);
    }
}

/* The terrain is paled, so that the hatching and the counts can be read on any tile. */
static void paint_sweep(GwPen *pen, const GwScene *scene, const GwSweep *sweep)
{
    const GwCase *test_case = scene->query->test_case;
    const GwCellBlock cells = gw_cells_visible_of(&pen->viewport, gw_case_region(test_case));
    gw_path_rect(pen, gw_cells_rect(&pen->viewport, cells.columns, cells.rows));
    gw_pen_tint(pen, pen->palette->paper, 0.7);
    cairo_fill(pen->cr);
    gw_paint_overlay(pen, scene);
    if (pen->viewport.camera.scale >= GW_CELL_FOR_NUMBERS)
        gw_paint_swept_counts(pen, sweep, cells, gw_case_get(test_case, sweep->piece));
}

static void paint(GwPen *pen, const GwScene *scene)
{
    const GwCase *test_case = scene->query->test_case;
    const GwRegion all = gw_case_region(test_case);
    const GwSweep *sweep = gw_scene_sweep(scene);
    const GwGridResult *result = sweep == NULL ? gw_grid_result_of(scene) : NULL;
    const GwSheet sheet = {scene, result, result != NULL ? result->main : NULL, -1,
                           result != NULL ? gw_other_search(&result->evaluation) : NULL};
    gw_path_rect(pen, gw_rect_grown(gw_cells_rect(&pen->viewport, all.x, all.y), 0.5));
    gw_stroke(pen, pen->palette->faint_ink, 2);
    gw_sheet_paint(pen, &sheet);
    if (sweep != NULL)
        paint_sweep(pen, scene, sweep);
    else
        gw_paint_overlay(pen, scene);
    gw_sheet_paint_pieces(pen, &sheet, piece_radius(&pen->viewport));
    if (scene->result == NULL || scene->result->status == GW_RESULT_UNFINISHED)
        return;

    const GwGridResult *solved = (const GwGridResult *)scene->result;
    if (test_case->problem->answers_each_cell && solved->n_wrong > 0 && sweep == NULL &&
        scene->step == GW_STEP_RESULT)
        paint_wrong_entries(pen, solved);

    if (result != NULL)
        label_goal(pen, scene, result);
}

static GwRect extent(const GwQuery *query)
{
    return gw_grid_extent(query->test_case, 0);
}

static void sketch_role(GwPen *pen, GwPixel at, double radius, gconstpointer role)
{
    gw_sketch_whole_look(pen, at, radius, &((const GwRole *)role)->look);
}

static void sketch_tile(GwPen *pen, GwPixel at, double radius, gconstpointer tile)
{
    gw_sketch_whole_look(pen, at, radius, &((const GwTile *)tile)->look);
}

const GwPainter gw_grid_painter = {
    .extent = extent,
    .spot = spot,
    .paint = paint,
    .roles = {sketch_role, sketch_role, sketch_role},
    .tile = sketch_tile,
    .legend = gw_grid_legend,
    .paint_aside = gw_grid_paint_sheets,
    .shows_aside = gw_grid_shows_sheets,
    .stories = (const GwStoryPainter *const[]){&gw_cell_queue_painter, &gw_cell_queue_painter,
                                               &gw_cell_queue_painter},
};
