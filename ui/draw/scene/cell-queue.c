#include "ui/draw/scene/cell-queue.h"

#include <math.h>

#include "ui/draw/scene/queue-parts.h"
#include "ui/draw/tools/cells.h"
#include "ui/draw/tools/lettering.h"

enum { CELL_FOR_NUMBERS = 15, CELL_FOR_LABELS = 40, SMALLEST_CHIP = 5 };

/* Of a cell's states, the highest shows. */
typedef enum { UNSEEN, FORBIDDEN, DONE, WAITING, N_STANDINGS } Standing;

typedef struct {
    GwPen *pen;
    const GwResult *result;
    const GwCase *test_case;
    const GwQueueSearch *search;
    GwQueueStep step;
    GwCellBlock cells;
    double cell;
    GwColour colours[N_STANDINGS];
} Board;

static Board board_of(GwPen *pen, const GwScene *scene)
{
    const GwCase *test_case = scene->query->test_case;
    return (Board){pen,
                   scene->result,
                   test_case,
                   scene->result->telling,
                   gw_queue_step(scene->result, scene->step),
                   gw_cells_visible_of(&pen->viewport, gw_case_region(test_case)),
                   pen->viewport.camera.scale,
                   {[FORBIDDEN] = gw_colour_of_other_search(pen->palette),
                    [DONE] = gw_palette_ramp(pen->palette, 0.67),
                    [WAITING] = gw_colour_of_queued(pen->palette)}};
}

static const GwQueueEntry *entry_at(const Board *board, GwPoint cell, int state)
{
    return gw_queue_entry(board->search,
                          gw_case_index(board->test_case, cell) * board->search->graph.n_states + state,
                          board->step.added);
}

static Standing standing_of(const Board *board, const GwQueueEntry *entry)
{
    return entry == NULL ? UNSEEN : entry->turn < board->step.taken ? DONE : WAITING;
}

static Standing standing_at(const Board *board, GwPoint cell)
{
    const GwGraph *graph = &board->search->graph;
    Standing standing = UNSEEN;
    for (int state = 0; state < graph->n_states; state++)
        standing = MAX(standing, standing_of(board, entry_at(board, cell, state)));
    /* The rival is shown as it will be after the move that is being tried. */
    const int time = board->step.taken > 0 ? board->search->turns[board->step.taken - 1].ring + 1 : 0;
    return standing == UNSEEN && graph->rival_at != NULL &&
                   gw_range_holds((GwRange){0, time}, graph->rival_at(board->result, cell))
               ? FORBIDDEN
               : standing;
}

/* Each run of like cells is one rectangle, so the cost follows the pixels in view. */
static void wash_cells(const Board *board)
{
    GwPen *pen = board->pen;
    const GwCellBlock cells = board->cells;
    const int stride = gw_cells_stride(pen, cells);
    cairo_save(pen->cr);
    cairo_set_antialias(pen->cr, CAIRO_ANTIALIAS_NONE);
    for (int y = cells.rows.min; y <= cells.rows.max; y += stride) {
        for (int x = cells.columns.min, end = x; x <= cells.columns.max; x = end) {
            const Standing standing = standing_at(board, (GwPoint){x, y});
            do
                end += stride;
            while (end <= cells.columns.max && standing_at(board, (GwPoint){end, y}) == standing);
            if (standing == UNSEEN)
                continue;
            gw_path_rect(pen, gw_cells_rect(&pen->viewport, (GwRange){x, MIN(end - 1, cells.columns.max)},
                                            (GwRange){y, MIN(y + stride - 1, cells.rows.max)}));
            gw_pen_tint(pen, board->colours[standing], gw_opacity_over(board->test_case, board->cell));
            cairo_fill(pen->cr);
        }
    }
    cairo_restore(pen->cr);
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
    wash_cells(&board);
    g_autoptr(GArray) waiting = gw_pixels_new();
    for (GwPoint cell = GW_NOWHERE; board.cell >= CELL_FOR_NUMBERS && gw_cells_next(board.cells, &cell);)
        if (standing_at(&board, cell) == WAITING)
            gw_pixels_add(waiting, gw_viewport_project(&pen->viewport, cell));
    gw_stamp(pen, waiting, board.cell / 2, sketch_waiting, NULL);
    gw_paint_queue_step(pen, scene, ring_radius(pen));
}

static void sketch_chip(GwPen *pen, GwPixel at, double radius, gconstpointer colour)
{
    gw_path_rounded(pen, gw_rect_about(at, radius), radius / 3);
    gw_fill_and_stroke(pen, *(const GwColour *)colour, pen->palette->faint_ink, 0.8);
}

/* The marks come last, so that no arrow crosses them. On a terrain or a piece, each has a chip to stand on.
 */
static void paint_marks(GwPen *pen, const GwScene *scene)
{
    const Board board = board_of(pen, scene);
    const int states = board.search->graph.n_states;
    const gboolean has_chips = board.test_case->tiles != NULL;
    const double radius = gw_spot_of_mark(pen, (GwPoint){0, 0}, 0, has_chips ? states : 0).radius;
    const guint32 largest = (guint32)board.search->entries[board.search->count - 1].mark;
    const double size =
        board.cell >= CELL_FOR_NUMBERS && radius >= SMALLEST_CHIP
            ? gw_number_size(largest, 1.6 * radius, fmax(fmin(0.3 * board.cell, 1.4 * radius), 9))
            : 0;
    GwNumbers marks = gw_numbers(pen, (GwFont){size, TRUE, pen->palette->ink});
    g_autoptr(GArray) done = gw_pixels_new();
    g_autoptr(GArray) waiting = gw_pixels_new();
    for (GwPoint cell = GW_NOWHERE; size > 0 && gw_cells_next(board.cells, &cell);) {
        for (int state = 0; state < states; state++) {
            const GwQueueEntry *entry = entry_at(&board, cell, state);
            if (entry == NULL || (entry->parent < 0 && !has_chips))
                continue;
            const GwPixel at = gw_spot_of_mark(pen, cell, state, has_chips ? states : 0).centre;
            const gboolean is_on_a_piece =
                !has_chips && gw_case_find(board.test_case, board.test_case->problem->usual_role, cell) >= 0;
            if (board.cell >= CELL_FOR_LABELS)
                gw_label_avoid(pen, gw_rect_about(at, size / 2));
            if (has_chips)
                gw_pixels_add(standing_of(&board, entry) == DONE ? done : waiting, at);
            gw_numbers_add_on(&marks, (guint32)entry->mark, at,
                              is_on_a_piece ? pen->palette->card : board.colours[standing_of(&board, entry)]);
        }
    }
    gw_stamp(pen, done, radius, sketch_chip, &board.colours[DONE]);
    gw_stamp(pen, waiting, radius, sketch_chip, &board.colours[WAITING]);
    gw_numbers_flush(pen, &marks);
    gw_label_queue_step(pen, scene, ring_radius(pen));
}

const GwStoryPainter gw_cell_queue_painter = {.paint_ground = paint_ground,
                                              .paint_marks = paint_marks,
                                              .legend = gw_queue_legend,
                                              .paint_aside = gw_paint_pseudocode,
                                              .paint_strip = gw_paint_queue_strip};
