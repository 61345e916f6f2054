#include "ui/draw/problems/navigation/anna.h"

#include <math.h>

#include "core/problems/navigation/anna-story.h"
#include "core/problems/navigation/solver.h"
#include "ui/draw/problems/navigation/pieces.h"
#include "ui/draw/problems/navigation/readings.h"
#include "ui/draw/tools/cells.h"
#include "ui/draw/tools/lettering.h"
#include "ui/draw/tools/lines.h"

enum { CELL_FOR_NUMBERS = 13, CELL_FOR_COLOUR = 2, HEADING = 20 };

typedef struct {
    GwPen *pen;
    const GwNavigationResult *result;
    const GwAnnaStep *step;
    GwCellBlock cells;
    double cell;
} Island;

static const GwAnnaStep *step_of(const GwScene *scene)
{
    const GArray *steps = scene->result->telling;
    return &g_array_index(steps, GwAnnaStep, MAX(scene->step, 0));
}

static const GwFlagUse *use_at(const Island *island, GwPoint cell)
{
    return &island->result->strategy->tile[gw_tile_index(cell, island->step->phase)];
}

static gboolean is_in(const Island *island, guint tile_cells, GwPoint cell)
{
    return (tile_cells >> gw_tile_index(cell, island->step->phase) & 1U) != 0;
}

static gboolean is_written(const Island *island, GwPoint cell)
{
    const GwAnnaStep *step = island->step;
    /* A cell that belongs to another candidate is no part of its row's search. */
    return is_in(island, step->written, cell) || (cell.y == step->row && cell.x < step->columns &&
                                                  (use_at(island, cell)->candidates & step->candidates) != 0);
}

static GwColour cloth_at(const Island *island, GwPoint cell)
{
    const GwFlagUse *use = use_at(island, cell);
    return gw_cloth_colour(island->pen->palette,
                           use->job == GW_FLAG_SPARE ? GW_CLOTH_PLAIN : gw_cloth_of(use, -1));
}

static GwColour colour_of_cell(GwPoint cell, gconstpointer data)
{
    const Island *island = data;
    const GwAnnaStep *step = island->step;
    const gboolean matters =
        step->row >= 0 ? cell.y == step->row
        : step->lit != 0
            ? is_in(island, step->lit, cell)
            : step->candidates == 0 || (use_at(island, cell)->candidates & step->candidates) != 0;
    return gw_colour_mix(cloth_at(island, cell), island->pen->palette->card, matters ? 0.55 : 0.9);
}

static void paint_tiles(const Island *island)
{
    GwPen *pen = island->pen;
    const GwCellBlock cells = island->cells;
    GwLines borders = gw_lines(pen);
    for (int across = 0; across <= 1; across++) {
        const GwRange along = across ? cells.rows : cells.columns;
        const GwRange over = across ? cells.columns : cells.rows;
        for (int i = along.min; i <= along.max; i++) {
            if ((i + 3 - (across ? island->step->phase.y : island->step->phase.x)) % 3 != 0)
                continue;
            gw_lines_move(&borders, gw_viewport_project_exact(&pen->viewport, (across ? over.min : i) - 0.5,
                                                              (across ? i : over.min) - 0.5));
            gw_lines_draw(&borders,
                          gw_viewport_project_exact(&pen->viewport, across ? over.max + 0.5 : i - 0.5,
                                                    across ? i - 0.5 : over.max + 0.5));
        }
    }
    gw_lines_flush(pen, &borders, (GwLineStyle){pen->palette->faint_ink, 1.5});
}

/* Where there is no flag yet, whose slot it is. A near cell says so by its colour. */
static void name_slot(const Island *island, GwNumbers *owners, GwPoint cell)
{
    for (int i = 0; i < GW_MAX_CANDIDATES; i++)
        if (gw_point_equal(cell, island->step->near_cells[i]))
            return;

    const GwFlagUse *use = use_at(island, cell);
    const GwPixel at = gw_viewport_project_exact(&island->pen->viewport, cell.x, cell.y - GW_FLAG_RISE);
    if (use->job == GW_FLAG_GUIDES && __builtin_popcount(use->candidates) == 1) {
        gw_numbers_add_on(owners, (guint32)g_bit_nth_lsf(use->candidates, -1), at,
                          colour_of_cell(cell, island));
    } else if (use->title != NULL) {
        g_autofree char *initial = g_utf8_substring(_(use->title), 0, 1);
        gw_text(island->pen, initial,
                (GwFont){owners->font.size, FALSE,
                         gw_colour_legible(owners->font.colour, colour_of_cell(cell, island))},
                at, GW_CENTRED);
    }
}

static void paint_flags(const Island *island)
{
    GwPen *pen = island->pen;
    const gboolean has_cloth = island->cell >= GW_CELL_FOR_FLAGS;
    const guint32 largest = (guint32)island->result->strategy->largest_flag;
    GwNumbers flags = gw_numbers(
        pen, (GwFont){has_cloth ? gw_number_size(largest, GW_FLAG_WIDTH * island->cell, 0.3 * island->cell)
                                : gw_number_size(largest, 0.85 * island->cell, 0.55 * island->cell),
                      TRUE, pen->palette->ink});
    GwNumbers owners =
        gw_numbers(pen, (GwFont){round(fmax(0.24 * island->cell, 8)), FALSE, pen->palette->ink});
    for (GwPoint cell = {0, island->cells.rows.min}; cell.y <= island->cells.rows.max; cell.y++) {
        for (cell.x = island->cells.columns.min; cell.x <= island->cells.columns.max; cell.x++) {
            const GwPixel at = gw_viewport_project(&pen->viewport, cell);
            const GwColour cloth = cloth_at(island, cell);
            if (has_cloth && is_written(island, cell))
                gw_sketch_flag(pen, at, island->cell / 2, &cloth);
            if (is_written(island, cell))
                gw_numbers_add_on(
                    &flags, (guint32)island->result->flags[cell.y * island->result->island.size + cell.x],
                    (GwPixel){at.x, at.y - has_cloth * GW_FLAG_RISE * island->cell},
                    has_cloth ? cloth : colour_of_cell(cell, island));
            else if (has_cloth)
                name_slot(island, &owners, cell);
        }
    }
    gw_numbers_flush(pen, &flags);
    gw_numbers_flush(pen, &owners);
}

static void paint_readings(const Island *island)
{
    const GwNavigationResult *result = island->result;
    const GwRange inland = gw_range_overlap(island->cells.columns, (GwRange){1, result->island.size - 2});
    for (GwPoint cell = {inland.min, island->step->row}; cell.x <= inland.max; cell.x++) {
        /* A piece on the row would hide them, so they hang just below it. */
        double x = cell.x - 0.22;
        for (int i = 0; i < GW_MAX_CANDIDATES; i++) {
            if ((island->step->candidates >> i & 1U) == 0)
                continue;
            gw_draw_reading(island->pen, gw_viewport_project_exact(&island->pen->viewport, x, cell.y + 0.68),
                            0.2 * island->cell,
                            result->strategy->reading(&result->island, &result->plan, result->flags, cell, i),
                            i, cell.x == island->step->view.min + 1 && cell.x < island->step->view.max);
            x += 0.44;
        }
    }
}

static Island island_of(GwPen *pen, const GwScene *scene)
{
    return (Island){pen, (const GwNavigationResult *)scene->result, step_of(scene),
                    gw_cells_visible(&pen->viewport, (GwRange){0, scene->query->test_case->size - 1}),
                    pen->viewport.camera.scale};
}

static void paint_ground(GwPen *pen, const GwScene *scene)
{
    const Island island = island_of(pen, scene);
    const GwAnnaStep *step = island.step;
    if (island.cell >= CELL_FOR_COLOUR)
        gw_cells_paint(pen, island.cells, colour_of_cell, &island);
    if (island.cell >= CELL_FOR_NUMBERS)
        paint_tiles(&island);
    for (int i = 0; i < GW_MAX_CANDIDATES; i++)
        if (gw_point_exists(step->near_cells[i]))
            gw_draw_near_cell(pen, step->near_cells[i], island.result->island.candidates[i], i);
    if (island.cell >= CELL_FOR_NUMBERS)
        paint_flags(&island);
    if (step->view.min <= step->view.max) {
        gw_path_rounded(pen, gw_cells_rect(&pen->viewport, step->view, (GwRange){step->row, step->row}),
                        island.cell / 8);
        gw_stroke(pen, pen->palette->ink, 2.5);
    }
}

static void paint_marks(GwPen *pen, const GwScene *scene)
{
    const Island island = island_of(pen, scene);
    const GwCase *test_case = scene->query->test_case;
    for (GwPiece piece = {GW_ROLE_CANDIDATE, 0}; piece.index < GW_MAX_CANDIDATES; piece.index++) {
        if ((island.step->candidates >> piece.index & 1U) == 0 ||
            !gw_point_exists(gw_case_get(test_case, piece)))
            continue;
        const GwSpot spot = gw_painter_for(test_case->problem)->spot(test_case, &pen->viewport, piece);
        if (gw_rect_holds(pen->viewport.area, spot.centre))
            gw_draw_spotlight(pen, spot.centre, spot.radius + 5);
    }
    if (island.step->row >= 0 && island.cell >= GW_CELL_FOR_FLAGS)
        paint_readings(&island);
}

static void draw_table_cell(GwPen *pen, const GwNineTable *table, int index, GwRect box)
{
    const GwPalette *palette = pen->palette;
    const gboolean is_lit = (table->lit >> index & 1U) != 0;
    const gboolean is_struck = (table->struck >> index & 1U) != 0;
    const int count = __builtin_popcount(table->candidates[index]);
    const GwPixel centre = gw_rect_centre(box);
    const double shift = count > 0 && *table->texts[index] != '\0' ? 0.19 * box.height : 0;
    const GwColour ground = is_struck ? gw_colour_mix(palette->paper, palette->bad, 0.12)
                            : is_lit  ? gw_colour_mix(palette->highlight, palette->paper, 0.6)
                                      : palette->card;
    gw_path_rounded(pen, gw_rect_grown(box, -2), 5);
    gw_fill_and_stroke(pen, ground, is_lit ? palette->ink : palette->rule, is_lit ? 2.5 : 1);
    if (is_struck) {
        const gboolean is_bare = count == 0 && *table->texts[index] == '\0';
        gw_path_cross(pen, is_bare ? centre : (GwPixel){box.x + box.width - 9, box.y + 9}, is_bare ? 8 : 3);
        gw_stroke(pen, palette->bad, 2);
    }
    gw_text(pen, table->texts[index], (GwFont){12, is_lit, gw_colour_legible(palette->ink, ground)},
            (GwPixel){centre.x, centre.y - 0.8 * shift}, GW_CENTRED);
    const double pitch = fmin(18, (box.width - 8) / MAX(count, 1));
    for (int i = 0, drawn = 0; i < GW_MAX_CANDIDATES; i++)
        if ((table->candidates[index] >> i & 1U) != 0)
            gw_draw_candidate(
                pen, (GwPixel){centre.x + (drawn++ - (count - 1) / 2.0) * pitch, centre.y + 1.1 * shift},
                pitch / 2 - 0.5, i, FALSE);
}

static void paint_aside(GwPen *pen, const GwScene *scene, GwRect area)
{
    if (scene->result == NULL || scene->result->telling == NULL || gw_result_count_steps(scene->result) == 0)
        return;
    const GwNineTable *table = &step_of(scene)->table;
    const double side = area.width / 3;
    gw_text(pen, table->heading, (GwFont){12, TRUE, pen->palette->ink}, (GwPixel){area.x, area.y},
            (GwPixel){0, 0});
    for (int i = 0; i < GW_VIEW_CELLS; i++)
        draw_table_cell(pen, table, i,
                        (GwRect){area.x + (gw_view_offset(i).x + 1) * side,
                                 area.y + HEADING + (gw_view_offset(i).y + 1) * side, side, side});
}

static void sketch_slot(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    gw_path_rect(pen, gw_rect_about(at, radius));
    gw_fill(pen, gw_colour_mix(pen->palette->series[1], pen->palette->card, 0.55));
    gw_draw_number(
        pen, 1,
        (GwFont){10, FALSE,
                 gw_colour_ink_on(gw_colour_mix(pen->palette->series[1], pen->palette->card, 0.55))},
        at);
}

static int legend(const GwQuery *query, GwLegendItem *items)
{
    items[0] = (GwLegendItem){_("A candidate’s slot, with no flag yet"), sketch_slot};
    items[1] = (GwLegendItem){_("Near cell"), gw_sketch_near_cell};
    items[2] = (GwLegendItem){_("This step"), gw_sketch_spotlight};
    return 3;
}

const GwStoryPainter gw_navigation_anna_painter = {
    .paint_ground = paint_ground, .paint_marks = paint_marks, .legend = legend, .paint_aside = paint_aside};
