/* The chequered board, with its heat map, routes and counts. */
#include "ui/draw/problems/knight-painter.h"

#include <math.h>

#include "core/problems/knight/solver.h"
#include "ui/draw/problems/knight-legend.h"
#include "ui/draw/scene/cell-queue.h"
#include "ui/draw/scene/pieces.h"
#include "ui/draw/scene/sweep-painter.h"
#include "ui/draw/scene/swept-counts.h"
#include "ui/draw/tools/cells.h"
#include "ui/draw/tools/lettering.h"
#include "ui/draw/tools/lines.h"
#include "ui/draw/tools/mask.h"
#include "ui/draw/tools/places.h"

enum {
    MOST_ROUTES = 20,
    MOST_LABELS = 40,
    HEAT_LEVELS = 256,
    CELL_FOR_CHEQUERS = 3,
    CELL_FOR_NUMBERS = 15,
    CELL_FOR_NAMES = 40
};

typedef enum { WAITING, TAKEN, WRONG, LOST, N_LOOKS } Look;

typedef struct {
    GwPen *pen;
    const GwScene *scene;
    const GwKnightResult *result; /* NULL while there is no knight, or no result yet */
    const GwPoint *targets;
    int n_targets;
    double cell;
    int marked;   /* the search has reached this distance */
    int frontier; /* squares from here to `marked` are the newest; above `marked` if none are */
    gboolean has_heat;
    guint64 heat_step;  /* HEAT_LEVELS to a move, in 16.16 fixed point */
    double number_size; /* of the distances; 0 if there are none */
    GwColour plain[2], fresh[2], heat[2][HEAT_LEVELS];
} Board;

static double target_radius(double cell)
{
    return cell >= CELL_FOR_NUMBERS ? fmax(0.33 * cell, fmin(0.46 * cell, 12)) : CLAMP(0.42 * cell, 2.5, 6);
}

static GwSpot spot(const GwCase *test_case, const GwViewport *viewport, GwPiece piece)
{
    const double cell = viewport->camera.scale;
    return (GwSpot){gw_viewport_project(viewport, gw_case_get(test_case, piece)),
                    piece.role == GW_ROLE_KNIGHT ? fmax(0.42 * cell, 13) : target_radius(cell)};
}

static GwColour colour_of_square(GwPoint square, gconstpointer data)
{
    const Board *board = data;
    const int dark = (square.x + square.y) & 1;
    const int distance =
        board->result != NULL ? gw_knight_shown_distance(board->result, square) : GW_UNREACHABLE;
    if (distance == GW_UNREACHABLE || distance > board->marked)
        return board->plain[dark];
    if (distance >= board->frontier)
        return board->fresh[dark];
    return board->has_heat ? board->heat[dark][MIN(distance * board->heat_step >> 16, HEAT_LEVELS - 1)]
                           : board->plain[dark];
}

static void paint_squares(Board *board, GwCellBlock cells)
{
    const GwPalette *palette = board->pen->palette;
    const double chequer = board->cell >= CELL_FOR_CHEQUERS;
    /* Pale, where something is drawn over them. */
    const gboolean searching = board->marked != G_MAXINT || board->scene->paint_overlay != NULL ||
                               gw_query_shows_sweep(board->scene->query);
    for (int dark = 0; dark <= 1; dark++) {
        board->plain[dark] =
            gw_colour_mix(palette->light_square, palette->dark_square, 0.5 + (dark - 0.5) * chequer);
        if (searching)
            board->plain[dark] = gw_colour_mix(palette->paper, palette->ink, 0.03 + 0.07 * dark * chequer);
        board->fresh[dark] = gw_colour_mix(palette->highlight, palette->paper, 0.25);
        for (int level = 0; level < HEAT_LEVELS; level++)
            board->heat[dark][level] = gw_colour_mix(gw_palette_ramp(palette, level / (HEAT_LEVELS - 1.0)), 0,
                                                     0.075 * dark * chequer);
    }
    if (board->result != NULL)
        board->heat_step = ((guint64)(HEAT_LEVELS - 1) << 16) / (guint64)MAX(board->result->farthest, 1);
    gw_cells_paint(board->pen, cells, colour_of_square, board);
}

static void sketch_frontier(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    gw_path_rounded(pen, gw_rect_about(at, radius - 1.5), radius / 6);
    gw_stroke(pen, pen->palette->ink, 1.5);
}

static void paint_distances(Board *board, GwCellBlock cells)
{
    GwPen *pen = board->pen;
    const gboolean wanted = (board->scene->step != GW_STEP_RESULT
                                 ? gw_query_shows
                                 : gw_knight_shows_distances)(board->scene->query, GW_LAYER_DISTANCES);
    const double size = board->number_size =
        wanted ? gw_number_size((guint32)board->result->farthest, 0.72 * board->cell,
                                fmax(0.24 * board->cell, 9))
               : 0;
    GwNumbers numbers = gw_numbers(pen, (GwFont){size, FALSE, pen->palette->ink});
    g_autoptr(GArray) frontier = gw_pixels_new();
    for (GwPoint square = {0, cells.rows.min}; square.y <= cells.rows.max; square.y++) {
        for (square.x = cells.columns.min; square.x <= cells.columns.max; square.x++) {
            const int distance = gw_knight_shown_distance(board->result, square);
            if (distance == GW_UNREACHABLE || distance > board->marked)
                continue;
            const GwPixel at = gw_viewport_project(&pen->viewport, square);
            if (distance >= board->frontier)
                gw_pixels_add(frontier, at);
            if (size > 0 && distance > 0)
                gw_numbers_add_on(&numbers, (guint32)distance, at, colour_of_square(square, board));
        }
    }
    gw_stamp(pen, frontier, board->cell / 2, sketch_frontier, NULL);
    gw_numbers_flush(pen, &numbers);
}

static void trace_route(GwLines *lines, const GwViewport *viewport, const GArray *route, int moves)
{
    for (int i = 0; i <= MIN(moves, (int)route->len - 1); i++)
        (i == 0 ? gw_lines_move
                : gw_lines_draw)(lines, gw_viewport_project(viewport, g_array_index(route, GwPoint, i)));
}

/* A move passes over two squares and lands on a third. Their distances are put back on top of the line. */
static void uncover_distances(const Board *board, const GArray *route, int moves)
{
    GwPen *pen = board->pen;
    GwNumbers numbers = gw_numbers(pen, (GwFont){board->number_size, FALSE, pen->palette->ink});
    for (int i = 0; board->number_size > 0 && i < 3 * MIN(moves, (int)route->len - 1); i++) {
        const GwPoint from = g_array_index(route, GwPoint, i / 3);
        const GwPoint to = g_array_index(route, GwPoint, i / 3 + 1);
        const GwPoint half = {(to.x - from.x) / 2, (to.y - from.y) / 2};
        const GwPoint square = i % 3 == 0   ? (GwPoint){from.x + half.x, from.y + half.y}
                               : i % 3 == 1 ? (GwPoint){to.x - half.x, to.y - half.y}
                                            : to;
        const GwPixel at = gw_viewport_project(&pen->viewport, square);
        const int distance = gw_knight_shown_distance(board->result, square);
        if (distance <= 0 || distance > board->marked || !gw_rect_holds(pen->viewport.area, at))
            continue;
        const double width = numbers.advance * (double)strlen(gw_phrase("%d", distance).text);
        gw_path_rounded(
            pen,
            gw_rect_grown((GwRect){at.x - width / 2, at.y - numbers.height / 2, width, numbers.height},
                          0.28 * numbers.height),
            numbers.height / 2);
        gw_fill(pen, colour_of_square(square, board));
        gw_numbers_add_on(&numbers, (guint32)distance, at, colour_of_square(square, board));
    }
    gw_numbers_flush(pen, &numbers);
}

static void paint_other_routes(const Board *board)
{
    GwPen *pen = board->pen;
    GwLines lines = gw_lines(pen);
    g_autoptr(GPtrArray) routes = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (int i = 0; i < board->n_targets; i++) {
        if (i == board->result->base.query.focus)
            continue;
        g_ptr_array_add(routes, gw_knight_route(&board->result->map, board->targets[i]));
        trace_route(&lines, &pen->viewport, routes->pdata[routes->len - 1], G_MAXINT);
    }
    gw_lines_flush(pen, &lines,
                   (GwLineStyle){gw_colour_mix(pen->palette->accent, pen->palette->paper, 0.3),
                                 CLAMP(board->cell / 36, 1.2, 2.5)});
    for (guint i = 0; i < routes->len; i++)
        uncover_distances(board, routes->pdata[i], G_MAXINT);
}

/* A route with a dot wherever it lands, so that its moves can be counted. */
static void paint_route(const Board *board, const GArray *route, int moves, GwLineStyle style)
{
    GwPen *pen = board->pen;
    GwLines lines = gw_lines(pen);
    trace_route(&lines, &pen->viewport, route, moves);
    gw_lines_flush(pen, &lines, style);
    uncover_distances(board, route, moves);
    if (board->cell < CELL_FOR_NUMBERS / 2.0)
        return;
    const double radius = CLAMP(0.19 * board->cell, 3, 20);
    GwNumbers numbers = gw_numbers(
        pen, (GwFont){gw_number_size(route->len, 1.7 * radius, 1.2 * radius), TRUE, pen->palette->ink});
    g_autoptr(GArray) landings = gw_pixels_new();
    for (int i = 0; i <= MIN(moves, (int)route->len - 1); i++) {
        const GwPixel at = gw_viewport_project(&pen->viewport, g_array_index(route, GwPoint, i));
        if (!gw_rect_holds(gw_rect_grown(pen->viewport.area, radius), at))
            continue;
        gw_pixels_add(landings, at);
        if (numbers.font.size > 1)
            gw_numbers_add(&numbers, (guint32)i, at);
    }
    gw_draw_dots(pen, landings, radius, pen->palette->card, style.colour);
    gw_numbers_flush(pen, &numbers);
}

static GwPoint pointed_square(const Board *board)
{
    const GwScene *scene = board->scene;
    const GwPoint square = gw_piece_exists(scene->hovered)
                               ? gw_case_get(scene->query->test_case, scene->hovered)
                               : scene->pointer;
    return gw_range_holds_point((GwRange){1, board->result->map.size}, square) ? square : GW_NOWHERE;
}

static void paint_routes(const Board *board)
{
    const GwScene *scene = board->scene;
    const GwKnightResult *result = board->result;
    const GwPalette *palette = board->pen->palette;
    const GwLineStyle bold = {palette->accent, CLAMP(board->cell / 13, 2.5, 6), .cased = TRUE};
    if (scene->step != GW_STEP_RESULT) {
        const int moves = gw_knight_move_at(result, scene->glide < 1 ? MIN(scene->step, scene->previous_step)
                                                                     : scene->step);
        if (gw_knight_move_at(result, scene->step) > 0)
            paint_route(board, result->route, moves, bold);
    } else if (gw_query_shows(scene->query, GW_LAYER_ROUTES) && !gw_query_shows_sweep(scene->query)) {
        if (board->n_targets <= MOST_ROUTES && !gw_query_is_mine(scene->query) && result->detour == NULL)
            paint_other_routes(board);
        paint_route(board, result->route, G_MAXINT, bold);
    }
    if (scene->step == GW_STEP_RESULT && result->detour != NULL)
        paint_route(board, result->detour, G_MAXINT, (GwLineStyle){palette->bad, bold.width, TRUE, TRUE});
    const GwPoint pointed = pointed_square(board);
    if (gw_point_exists(pointed)) {
        g_autoptr(GArray) route = gw_knight_route(&result->map, pointed);
        paint_route(board, route, G_MAXINT, (GwLineStyle){palette->ink, 2, .dashed = TRUE});
    }
}

static Look look_of_target(const Board *board, int target)
{
    const GwKnightResult *result = board->result;
    if (result == NULL || (gw_query_is_mine(board->scene->query) && result->rival_counts == NULL))
        return WAITING;
    if (board->scene->step != GW_STEP_RESULT && board->marked < result->rings) {
        const int found_at = gw_knight_shown_distance(result, board->targets[target]);
        if (found_at > board->marked || found_at == GW_UNREACHABLE)
            return WAITING;
    }
    if (result->rival_counts != NULL && result->rival_counts[target] != result->counts[target])
        return WRONG;
    return result->counts[target] == GW_UNREACHABLE ? LOST : TAKEN;
}

static void label_target(const Board *board, int target, gboolean count_is_shown)
{
    GwPen *pen = board->pen;
    const Look look = look_of_target(board, target);
    const GwPixel at = gw_viewport_project(&pen->viewport, board->targets[target]);
    if (look == WRONG || look == LOST) {
        g_autofree char *note = gw_result_piece_note(&board->result->base, (GwPiece){GW_ROLE_TARGET, target});
        gw_label(pen, note, at, target_radius(board->cell), pen->palette->bad);
    } else if (look == TAKEN && !count_is_shown) {
        gw_label(pen, gw_number(board->result->counts[target]).text, at, target_radius(board->cell),
                 pen->palette->accent);
    }
}

static void label_targets(const Board *board, const GArray *visible, gboolean counts_are_shown)
{
    GwPen *pen = board->pen;
    const int *indices = (const int *)visible->data;
    const gboolean few = visible->len <= MOST_LABELS;
    for (guint i = 0; few && i < visible->len; i++)
        gw_label_avoid(pen, gw_rect_about(gw_viewport_project(&pen->viewport, board->targets[indices[i]]),
                                          target_radius(board->cell)));

    const int focus = board->result->base.query.focus;
    if (focus >= 0)
        label_target(board, focus, counts_are_shown);
    int labels = 0;
    for (guint i = 0; i < visible->len && labels < MOST_LABELS; i++) {
        if (indices[i] != focus && (few || look_of_target(board, indices[i]) == WRONG)) {
            label_target(board, indices[i], counts_are_shown);
            labels++;
        }
    }
}

/* A target's place in the input, small, in the corner of its square. */
static void name_targets(const Board *board, const GArray *visible)
{
    GwPen *pen = board->pen;
    const GwFont font = {round(CLAMP(0.16 * board->cell, 9, 14)), FALSE, pen->palette->ink};
    for (guint i = 0; i < visible->len; i++) {
        const int target = g_array_index(visible, int, i);
        const GwPixel corner = gw_viewport_project_exact(&pen->viewport, board->targets[target].x - 0.47,
                                                         board->targets[target].y - 0.48);
        const GwPhrase name = gw_phrase("#%d", target + 1);
        const GwPixel size = gw_text_size(pen, name.text, font, 0);
        const GwRect tag = {corner.x, corner.y, size.x + 2, size.y};
        gw_path_rounded(pen, tag, 3);
        gw_fill(pen, pen->palette->card);
        gw_text(pen, name.text, font, gw_rect_centre(tag), GW_CENTRED);
        gw_label_avoid(pen, tag);
    }
}

/* Lists the targets that are in view, and returns whether their counts fitted inside them. */
static gboolean paint_targets(const Board *board, GArray *visible)
{
    GwPen *pen = board->pen;
    const GwPalette *palette = pen->palette;
    const double radius = target_radius(board->cell);
    const GwRect near_view = gw_rect_grown(pen->viewport.area, radius);
    const double size = board->result != NULL && board->cell >= CELL_FOR_NUMBERS
                            ? gw_number_size((guint32)board->result->farthest, 1.75 * radius, 1.15 * radius)
                            : 0;
    GwNumbers counts = gw_numbers(pen, (GwFont){size, TRUE, gw_colour_ink_on(palette->accent)});
    GArray *places[N_LOOKS];
    for (Look look = 0; look < N_LOOKS; look++)
        places[look] = gw_pixels_new();
    g_autoptr(GArray) countless = gw_pixels_new();
    g_auto(GwPlaces) drawn = gw_places(pen, board->n_targets);
    g_auto(GwPlaces) drawn_wrong = gw_places(pen, board->result != NULL ? board->result->n_wrong : 0);

    for (int i = 0; i < board->n_targets; i++) {
        const GwPixel at = gw_viewport_project(&pen->viewport, board->targets[i]);
        if (!gw_rect_holds(near_view, at))
            continue;
        const Look look = look_of_target(board, i);
        if (!gw_places_take(look == WRONG ? &drawn_wrong : &drawn, board->targets[i]))
            continue;
        gw_pixels_add(places[look], at);
        g_array_append_val(visible, i);
        if (size == 0 || (look != TAKEN && look != WRONG))
            continue;
        const int count =
            (gw_query_is_mine(board->scene->query) ? board->result->rival_counts : board->result->counts)[i];
        if (count >= 0 && gw_number_size((guint32)count, 1.75 * radius, size) == size)
            gw_numbers_add_on(&counts, (guint32)count, at, look == WRONG ? palette->bad : palette->accent);
        else if (look == WRONG)
            gw_pixels_add(countless, at);
    }
    gw_draw_dots(pen, places[WAITING], radius, palette->card, palette->accent);
    gw_draw_dots(pen, places[TAKEN], radius, palette->accent, palette->card);
    /* In a crowd of targets larger than their squares, the rims alone would be left to see. */
    if (board->cell < radius && places[TAKEN]->len > MOST_LABELS)
        gw_draw_dots(pen, places[TAKEN], radius - 1, palette->accent, palette->accent);
    gw_stamp(pen, places[WRONG], fmax(radius, 5), gw_sketch_wrong_target, NULL);
    gw_stamp(pen, countless, 0.35 * radius, gw_sketch_no_count, &(GwColour){gw_colour_ink_on(palette->bad)});
    gw_stamp(pen, places[LOST], radius, gw_sketch_unreachable, NULL);
    gw_numbers_flush(pen, &counts);
    for (Look look = 0; look < N_LOOKS; look++)
        g_array_unref(places[look]);

    if (board->cell >= CELL_FOR_NAMES && visible->len <= MOST_LABELS && board->n_targets < 100)
        name_targets(board, visible);
    return size > 0;
}

static GwPixel knight_at_step(const Board *board, int step)
{
    const int move = gw_knight_move_at(board->result, step);
    return gw_viewport_project(&board->pen->viewport, move > 0
                                                          ? g_array_index(board->result->route, GwPoint, move)
                                                          : board->result->map.knight);
}

static void set_up_search(Board *board, GwCellBlock cells)
{
    const int step = board->scene->step;
    board->marked = board->frontier = G_MAXINT;
    board->has_heat = gw_knight_shows_distances(board->scene->query, GW_LAYER_HEAT);
    if (board->result == NULL || step == GW_STEP_RESULT)
        return;
    board->has_heat = TRUE;
    board->marked = MIN(step, board->result->rings);
    /* On a vast board a ring is thinner than a pixel, so the newest few stand for it. */
    if (step <= board->result->rings)
        board->frontier = step - gw_cells_stride(board->pen, cells) + 1;
}

static void paint(GwPen *pen, const GwScene *scene)
{
    const GwCase *pieces = scene->query->test_case;
    const GwRange all = {1, pieces->size};
    const GwCellBlock cells = gw_cells_visible(&pen->viewport, all);
    const gboolean has_knight = gw_case_count(pieces, GW_ROLE_KNIGHT) > 0;
    Board board = {
        .pen = pen,
        .scene = scene,
        .result = has_knight ? (const GwKnightResult *)scene->result : NULL,
        .targets = gw_case_points(pieces, GW_ROLE_TARGET),
        .n_targets = gw_case_count(pieces, GW_ROLE_TARGET),
        .cell = pen->viewport.camera.scale,
    };
    set_up_search(&board, cells);
    gw_path_rounded(pen, gw_rect_grown(gw_cells_rect(&pen->viewport, all, all), 2), 3);
    gw_stroke(pen, gw_colour_mix(pen->palette->dark_square, pen->palette->ink, 0.5), 5);
    paint_squares(&board, cells);
    gw_paint_overlay(pen, scene);

    GwSpot knight = has_knight ? spot(pieces, &pen->viewport, (GwPiece){GW_ROLE_KNIGHT, 0}) : (GwSpot){0};
    if (board.result != NULL) {
        knight.centre = gw_pixel_between(knight_at_step(&board, scene->previous_step),
                                         knight_at_step(&board, scene->step), scene->glide);
        if (board.cell >= CELL_FOR_NUMBERS && gw_scene_sweep(scene) != NULL)
            gw_paint_swept_counts(pen, gw_scene_sweep(scene), cells,
                                  gw_case_get(pieces, (GwPiece){GW_ROLE_TARGET, scene->query->focus}));
        else if (board.cell >= CELL_FOR_NUMBERS)
            paint_distances(&board, cells);
    }
    /* Large targets cover the ends of their routes. A route must not get lost under a swarm of small ones. */
    const gboolean routes_on_top = board.cell < CELL_FOR_NUMBERS && board.n_targets > MOST_LABELS;
    if (board.result != NULL && !routes_on_top)
        paint_routes(&board);
    gw_label_avoid(pen, gw_rect_about(knight.centre, knight.radius));
    g_autoptr(GArray) visible = g_array_new(FALSE, FALSE, sizeof(int));
    const gboolean counts_are_shown = paint_targets(&board, visible);
    if (board.result != NULL && routes_on_top)
        paint_routes(&board);
    if (board.result != NULL)
        label_targets(&board, visible, counts_are_shown);
    if (has_knight && gw_rect_holds(gw_rect_grown(pen->viewport.area, knight.radius), knight.centre))
        gw_sketch_knight(pen, knight.centre, knight.radius, NULL);
    if (board.result != NULL && gw_point_exists(pointed_square(&board))) {
        g_autofree char *note = gw_result_point_note(scene->result, pointed_square(&board));
        gw_label(pen, note, gw_viewport_project(&pen->viewport, pointed_square(&board)),
                 target_radius(board.cell), pen->palette->card);
    }
}

static GwRect extent(const GwQuery *query)
{
    return gw_grid_extent(query->test_case, 0);
}

const GwPainter gw_knight_painter = {
    .problem = &gw_knight,
    .extent = extent,
    .spot = spot,
    .paint = paint,
    .roles = {[GW_ROLE_KNIGHT] = gw_sketch_knight, [GW_ROLE_TARGET] = gw_sketch_target},
    .legend = gw_knight_legend,
    .stories = (const GwStoryPainter *const[]){&gw_cell_queue_painter, &gw_cell_queue_painter,
                                               &gw_cell_queue_painter},
};
