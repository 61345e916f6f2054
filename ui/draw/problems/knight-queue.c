#include "ui/draw/problems/knight-queue.h"

#include <math.h>

#include "core/problems/knight/search.h"
#include "core/problems/knight/solver.h"
#include "ui/draw/scene/queue-parts.h"
#include "ui/draw/tools/cells.h"
#include "ui/draw/tools/lettering.h"

enum { CELL_FOR_NUMBERS = 15, CELL_FOR_LABELS = 40 };

typedef struct {
    const GwPalette *palette;
    const GwQueueSearch *search;
    GwQueueStep step;
    int size;
} Board;

static Board board_of(const GwPen *pen, const GwScene *scene)
{
    return (Board){pen->palette, scene->result->telling, gw_queue_step(scene->result, scene->step),
                   scene->query->test_case->size};
}

static int turn_of(const Board *board, GwPoint square)
{
    return board->search->turn[gw_square_index(board->size, square)];
}

static GwColour colour_of_square(GwPoint square, gconstpointer data)
{
    const Board *board = data;
    const double dark = 0.06 * ((square.x + square.y) & 1);
    if (turn_of(board, square) >= board->step.added)
        return gw_colour_mix(board->palette->paper, board->palette->ink, 0.03 + dark);
    return turn_of(board, square) >= board->step.taken
               ? gw_colour_of_queued(board->palette)
               : gw_colour_mix(gw_palette_ramp(board->palette, 0.67), 0, dark);
}

static void sketch_waiting(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    gw_path_rounded(pen, gw_rect_about(at, radius - 2), radius / 6);
    gw_stroke(pen, pen->palette->ink, 1.2);
}

static double ring_radius(const GwPen *pen)
{
    return fmax(0.42 * pen->viewport.camera.scale, 6);
}

static void paint_ground(GwPen *pen, const GwScene *scene)
{
    const Board board = board_of(pen, scene);
    const GwCellBlock cells = gw_cells_visible(&pen->viewport, (GwRange){1, board.size});
    const double cell = pen->viewport.camera.scale;
    gw_cells_paint(pen, cells, colour_of_square, &board);

    g_autoptr(GArray) waiting = gw_pixels_new();
    for (GwPoint square = {0, cells.rows.min}; cell >= CELL_FOR_NUMBERS && square.y <= cells.rows.max;
         square.y++)
        for (square.x = cells.columns.min; square.x <= cells.columns.max; square.x++)
            if (gw_range_holds((GwRange){board.step.taken, board.step.added - 1}, turn_of(&board, square)))
                gw_pixels_add(waiting, gw_viewport_project(&pen->viewport, square));
    gw_stamp(pen, waiting, cell / 2, sketch_waiting, NULL);
    gw_paint_queue_step(pen, scene, ring_radius(pen));
}

/* The marks come last, so that they stand inside the targets, and no arrow crosses them. */
static void paint_marks(GwPen *pen, const GwScene *scene)
{
    const Board board = board_of(pen, scene);
    const GwCellBlock cells = gw_cells_visible(&pen->viewport, (GwRange){1, board.size});
    const double cell = pen->viewport.camera.scale;
    const double size = cell >= CELL_FOR_NUMBERS
                            ? gw_number_size((guint32)((const GwKnightResult *)scene->result)->farthest,
                                             0.6 * cell, fmax(0.3 * cell, 9))
                            : 0;
    GwNumbers marks = gw_numbers(pen, (GwFont){size, TRUE, pen->palette->ink});
    for (GwPoint square = {0, cells.rows.min}; size > 0 && square.y <= cells.rows.max; square.y++) {
        for (square.x = cells.columns.min; square.x <= cells.columns.max; square.x++) {
            if (turn_of(&board, square) >= board.step.added || turn_of(&board, square) == 0)
                continue;
            if (cell >= CELL_FOR_LABELS)
                gw_label_avoid(pen, gw_rect_about(gw_viewport_project(&pen->viewport, square), size / 2));
            const gboolean has_target = gw_case_find(scene->query->test_case, GW_ROLE_TARGET, square) >= 0;
            gw_numbers_add_on(&marks, (guint32)board.search->depth[gw_square_index(board.size, square)],
                              gw_viewport_project(&pen->viewport, square),
                              has_target ? pen->palette->card : colour_of_square(square, &board));
        }
    }
    gw_numbers_flush(pen, &marks);
    gw_label_queue_step(pen, scene, ring_radius(pen));
}

const GwStoryPainter gw_knight_queue_painter = {.paint_ground = paint_ground,
                                                .paint_marks = paint_marks,
                                                .legend = gw_queue_legend,
                                                .paint_aside = gw_paint_pseudocode,
                                                .paint_strip = gw_paint_queue_strip};
