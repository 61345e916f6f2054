#include "ui/draw/problems/grid/sheet.h"

#include <math.h>

#include "ui/draw/scene/pieces.h"
#include "ui/draw/tools/lines.h"
#include "ui/draw/tools/mask.h"

enum { LONGEST_SMALL_ROUTE = 20000 }; /* a longer one would only cover a small sheet */
enum { SHADES = 256, CELL_FOR_BORDERS = 7, MOST_FAR_MARKS = 200, MOST_FAR_TURNS = 30 };

typedef struct {
    GwSheet sheet;
    GwTerrain terrain;
    gboolean is_stepping, has_colours, has_shades;
    int marked;   /* the call has come to this distance or region */
    int frontier; /* from here to `marked` are the newest */
    int clock;    /* the other search has come to this one. It runs again as the route is walked */
    int moves;    /* of the route, so far; -1 if it is not shown */
    GwColour shades[SHADES], fresh, other, missed;
    GHashTable *numbered; /* the indices of the cells that have a number so far */
    guint64 shade_step;   /* shades to a move, in 16.16 fixed point */
} Drawing;

const GwGridResult *gw_grid_result_of(const GwScene *scene)
{
    const GwGridResult *result = (const GwGridResult *)scene->result;
    return result != NULL && result->main != NULL ? result : NULL;
}

const GwCall *gw_other_search(const GwEvaluation *evaluation)
{
    GwCall *const *last = evaluation->shown + evaluation->n_shown - 1;
    return evaluation->n_shown > 1 && !last[0]->finds_regions && !last[-1]->finds_regions ? last[-1] : NULL;
}

int gw_grid_farthest(const GwGridResult *result)
{
    int farthest = result->main->highest - 1;
    while (farthest > 0 && result->ring_sizes[farthest] == 0)
        farthest--;
    return farthest;
}

/* No blue, which would be taken for water. */
GwColour gw_colour_of_region(const GwPalette *palette, int region)
{
    static const int hues[] = {2, 1, 3, 6, 5};
    return gw_colour_mix(palette->series[hues[region % G_N_ELEMENTS(hues)]], palette->paper,
                         region / G_N_ELEMENTS(hues) % 2 == 0 ? 0.5 : 0.62);
}

/* -1 where the call has not come to yet. */
static int value_at(const Drawing *self, GwPoint cell)
{
    const GwSheet *sheet = &self->sheet;
    const int value = sheet->state < 0 ? gw_call_best(sheet->call, cell)
                                       : gw_call_value(sheet->call, (GwNode){cell, sheet->state});
    return value <= self->marked ? value : -1;
}

static gboolean is_taken_by_other(const Drawing *self, GwPoint cell, int value)
{
    const GwCall *other = self->sheet.other;
    return other != NULL && (value < 0 || (self->is_stepping && other == self->sheet.call->rival)) &&
           gw_range_holds((GwRange){0, self->clock}, gw_call_best(other, cell));
}

static gboolean shows_missed(const Drawing *self)
{
    const GwSheet *sheet = &self->sheet;
    return sheet->call->aim == GW_AIM_ALL && sheet->call->missed > 0 && sheet->state < 0 &&
           self->marked >= sheet->call->highest - 1;
}

static gboolean is_missed(const Drawing *self, GwPoint cell)
{
    return gw_call_best(self->sheet.call, cell) < 0 &&
           gw_cells_hold(&self->sheet.call->goal, self->terrain.test_case, cell);
}

/* Such a cell has its picture to say so, and needs no number or colour. */
static gboolean is_a_source_tile(const Drawing *self, GwPoint cell)
{
    const GwCall *call = self->sheet.call;
    return !call->finds_regions && call->sources.tiles[call->map->tiles[gw_map_index(call->map, cell)]];
}

static void coat_cell(GwPoint cell, GwCoat *coat, gconstpointer data)
{
    const Drawing *self = data;
    const GwCall *call = self->sheet.call;
    const int value = value_at(self, cell);
    coat->is_thin = !call->finds_regions && value < self->frontier;
    if (value < 0 && call->floods && gw_call_best(call, cell) < 0)
        coat->look = GW_LOOK_WATER;
    else if (value < 0 && !self->terrain.has_pictures && shows_missed(self) && is_missed(self, cell))
        *coat = (GwCoat){GW_LOOK_FLOOR, self->missed};
    else if (self->has_colours && is_taken_by_other(self, cell, value))
        coat->tint = self->other;
    else if (value >= self->frontier)
        coat->tint = self->fresh;
    else if (self->has_shades && (value > 0 || (value == 0 && !is_a_source_tile(self, cell))))
        coat->tint = self->shades[call->finds_regions ? (guint64)value % SHADES
                                                      : MIN(value * self->shade_step >> 16, SHADES - 1)];
    if (value >= 0 && self->is_stepping && coat->look == GW_LOOK_UNRIPE)
        coat->look = GW_LOOK_RIPE;
    if (value >= 0 && self->has_colours && self->sheet.is_small && call->finds_regions)
        coat->look = GW_LOOK_FLOOR;
}

static void set_clocks(Drawing *self, GwPen *pen)
{
    const GwScene *scene = self->sheet.scene;
    const GwGridResult *result = self->sheet.result;
    self->is_stepping = scene->step != GW_STEP_RESULT;

    self->marked = self->frontier = self->clock = G_MAXINT;
    self->moves = gw_query_shows(scene->query, GW_GRID_LAYER_ROUTE) ? (int)result->route->len - 1 : -1;
    if (self->is_stepping && scene->step <= result->rings) {
        self->marked = self->clock = scene->step;
        /* On a vast board a ring is thinner than a pixel, so the newest few stand for it. */
        self->frontier =
            MAX(scene->step -
                    (self->sheet.call->finds_regions ? 0 : gw_cells_stride(pen, self->terrain.cells) - 1),
                0);
        self->moves = -1;
    } else if (self->is_stepping) {
        self->moves =
            gw_grid_move_at(result, scene->glide < 1 ? MIN(scene->step, scene->previous_step) : scene->step);
        self->clock = gw_call_value(result->main, g_array_index(result->route, GwNode, self->moves));
        self->marked = self->sheet.call == result->main ? result->rings : self->clock;
    }
    /* Another call may have more regions than there are steps. */
    if (self->sheet.call->finds_regions && scene->step >= result->rings)
        self->marked = G_MAXINT;
    if (self->sheet.call != result->main || (self->sheet.is_small && self->moves > LONGEST_SMALL_ROUTE))
        self->moves = -1;
}

static void mix_colours(Drawing *self, const GwPalette *palette)
{
    const GwCall *call = self->sheet.call;
    const gboolean is_other = call == gw_other_search(&self->sheet.result->evaluation);
    self->has_colours = self->is_stepping || gw_query_shows(self->sheet.scene->query, GW_GRID_LAYER_COLOURS);
    /* Water and borders part the regions well enough, and heights have shades of their own. */
    self->has_shades = self->has_colours && (!call->floods || self->sheet.is_small);
    self->fresh = gw_colour_mix(palette->highlight, palette->paper, 0.25);
    self->missed = gw_colour_mix(palette->bad, palette->paper, 0.4);
    self->other = gw_colour_of_other_search(palette);
    const int farthest =
        call == self->sheet.result->main ? gw_grid_farthest(self->sheet.result) : call->highest - 1;
    self->shade_step = ((guint64)(SHADES - 1) << 16) / (guint64)MAX(farthest, 1);
    for (int i = 0; i < SHADES; i++)
        self->shades[i] = call->finds_regions ? gw_colour_of_region(palette, i)
                          : is_other          ? gw_colour_mix(self->other, palette->paper, 0.6 * i / SHADES)
                                              : gw_palette_ramp(palette, i / (SHADES - 1.0));
}

/* Cells that belong together have the same number here, and those with no border -1. */
static int bordered_at(const Drawing *self, GwPoint cell)
{
    const int value =
        gw_region_holds(gw_case_region(self->terrain.test_case), cell) ? value_at(self, cell) : -1;
    return self->sheet.call->finds_regions || value >= self->frontier ? value : -1;
}

/* About each region and the newest ring, since grey print has too few colours. */
static void paint_borders(const Drawing *self)
{
    GwPen *pen = self->terrain.pen;
    const double side = self->terrain.cell;
    const double width = round(CLAMP(side / 22, 1, 2.5) * pen->density) / pen->density;
    GwCellBlock cells = self->terrain.cells;
    cells.columns.max++;
    cells.rows.max++;
    gw_pen_colour(pen, gw_colour_mix(pen->palette->ink, pen->palette->paper, 0.15));
    for (GwPoint cell = GW_NOWHERE; gw_cells_next(cells, &cell);) {
        const GwPixel at = gw_viewport_project_exact(&pen->viewport, cell.x - 0.5, cell.y - 0.5);
        const int here = bordered_at(self, cell);
        if (here != bordered_at(self, (GwPoint){cell.x - 1, cell.y}))
            gw_path_rect(pen, (GwRect){at.x - width / 2, at.y - width / 2, width, side + width});
        if (here != bordered_at(self, (GwPoint){cell.x, cell.y - 1}))
            gw_path_rect(pen, (GwRect){at.x - width / 2, at.y - width / 2, side + width, width});
    }
    cairo_save(pen->cr);
    cairo_set_antialias(pen->cr, pen->is_vector ? CAIRO_ANTIALIAS_DEFAULT : CAIRO_ANTIALIAS_NONE);
    cairo_fill(pen->cr);
    cairo_restore(pen->cr);
}

static void paint_missed(const Drawing *self)
{
    GwPen *pen = self->terrain.pen;
    g_autoptr(GArray) places = gw_pixels_new();
    for (GwPoint cell = GW_NOWHERE; gw_cells_next(self->terrain.cells, &cell);)
        if (is_missed(self, cell))
            gw_pixels_add(places, gw_viewport_project(&pen->viewport, cell));
    gw_stamp(pen, places, fmax(0.22 * self->terrain.cell, 4.5), gw_sketch_unreachable, NULL);
}

void gw_sketch_turning_point(GwPen *pen, GwPixel at, double radius, gconstpointer data)
{
    gw_path_polygon(pen, at, radius, (const GwPixel[]){{0, -1}, {1, 0}, {0, 1}, {-1, 0}}, 4);
    gw_fill_and_stroke(pen, pen->palette->highlight, pen->palette->accent, CLAMP(radius / 8, 1, 2.5));
}

static const GwNode *node_at(const GwSheet *sheet, int move)
{
    return &g_array_index(sheet->result->route, GwNode, move);
}

static gboolean is_on_sheet(const GwSheet *sheet, int move)
{
    return sheet->state < 0 || node_at(sheet, move)->state == sheet->state;
}

/* Whether the move changes the state, or costs something where others are free. */
static gboolean is_a_turning_point(const GwSheet *sheet, int move)
{
    const GwNode *to = node_at(sheet, move);
    return move > 0 && (to->state != to[-1].state ||
                        (sheet->call->has_free_steps &&
                         gw_call_value(sheet->call, *to) > gw_call_value(sheet->call, to[-1])));
}

static gpointer key_of(const Drawing *self, GwPoint cell)
{
    return GINT_TO_POINTER(gw_case_index(self->terrain.test_case, cell));
}

/* It keeps off the symbols of lettered tiles. */
static GwPixel route_pixel(const Drawing *self, int move)
{
    const GwPoint cell = node_at(&self->sheet, move)->cell;
    const double aside = self->terrain.has_letters && self->terrain.cell >= GW_CELL_FOR_NUMBERS ? 0.32 : 0;
    return gw_viewport_project_exact(&self->terrain.pen->viewport, cell.x - aside, cell.y - aside);
}

/* A route may have millions of moves. From far outside the view, it needs many of them to come back. */
static int moves_to_skip(const Drawing *self, GwPoint cell)
{
    const GwCellBlock view = self->terrain.cells;
    const int across = MAX(view.columns.min - cell.x, cell.x - view.columns.max);
    const int down = MAX(view.rows.min - cell.y, cell.y - view.rows.max);
    return MAX(MAX(across, down) / GW_LONGEST_MOVE - 1, 1);
}

/* It has numbers of its own, since the best at a cell may be another state's. */
static void paint_route(const Drawing *self, double font_size)
{
    const GwSheet *sheet = &self->sheet;
    GwPen *pen = self->terrain.pen;
    const double cell = self->terrain.cell;
    const double radius = fmin(
        0.44 * cell, font_size * (0.5 + 0.22 * (double)strlen(gw_phrase("%d", sheet->result->rings).text)));
    GwLines lines = gw_lines(pen);
    GwNumbers numbers = gw_numbers(pen, (GwFont){font_size, FALSE, pen->palette->ink});
    g_autoptr(GArray) stops = gw_pixels_new();
    g_autoptr(GArray) turns = gw_pixels_new();
    for (int move = 0; move <= self->moves; move += moves_to_skip(self, node_at(sheet, move)->cell)) {
        const GwPoint place = node_at(sheet, move)->cell;
        const GwPixel at = route_pixel(self, move);
        /* From another sheet, it comes in halfway through the move. */
        if (move > 0 && is_on_sheet(sheet, move))
            gw_lines_draw(&lines, at);
        else if (is_on_sheet(sheet, move) || move == self->moves)
            gw_lines_move(&lines, at);
        else
            gw_lines_move(&lines, gw_pixel_between(at, route_pixel(self, move + 1), 0.5));
        if (!is_on_sheet(sheet, move) || !gw_rect_holds(gw_rect_grown(pen->viewport.area, cell), at))
            continue;
        const gboolean turns_here = is_a_turning_point(sheet, move);
        const gboolean is_numbered = font_size > 0 && !is_a_source_tile(self, place) &&
                                     g_hash_table_add(self->numbered, key_of(self, place));
        if (turns_here || is_numbered)
            gw_pixels_add(turns_here ? turns : stops, at);
        if (is_numbered)
            gw_numbers_add_on(&numbers, (guint32)gw_call_value(sheet->call, *node_at(sheet, move)), at,
                              turns_here ? pen->palette->highlight : pen->palette->card);
    }
    gw_lines_flush(pen, &lines,
                   (GwLineStyle){pen->palette->accent,
                                 CLAMP(cell / 9, pen->viewport.area.width < 200 ? 1.5 : 2.5, 6),
                                 .cased = TRUE});
    gw_draw_dots(pen, stops, radius, pen->palette->card, pen->palette->accent);
    if (cell >= CELL_FOR_BORDERS || turns->len <= MOST_FAR_TURNS)
        gw_stamp(pen, turns, font_size > 0 ? 1.4 * radius : CLAMP(0.36 * cell, 3.5, 10),
                 gw_sketch_turning_point, NULL);
    gw_numbers_flush(pen, &numbers);
}

static void add_numbers(const Drawing *self, GwNumbers *numbers)
{
    const GwTerrain *terrain = &self->terrain;
    const GwCall *call = self->sheet.call;
    for (GwPoint cell = GW_NOWHERE; gw_cells_next(terrain->cells, &cell);) {
        const int value = value_at(self, cell);
        if (value >= 0 && !is_a_source_tile(self, cell) &&
            !g_hash_table_contains(self->numbered, key_of(self, cell)))
            gw_terrain_add_number(terrain, numbers, cell, value + call->finds_regions);
    }
}

void gw_sheet_paint(GwPen *pen, const GwSheet *sheet)
{
    const GwQuery *query = sheet->scene->query;
    Drawing self = {*sheet};
    self.terrain = gw_terrain(pen, query->test_case, sheet->call != NULL ? coat_cell : NULL, &self);
    if (sheet->call != NULL) {
        set_clocks(&self, pen);
        mix_colours(&self, pen->palette);
    }
    gw_terrain_paint(&self.terrain);
    if (sheet->call == NULL)
        return;
    if (self.terrain.cell >= CELL_FOR_BORDERS &&
        (sheet->call->finds_regions ? self.has_colours : self.frontier != G_MAXINT))
        paint_borders(&self);
    GwNumbers numbers = gw_terrain_numbers(&self.terrain, sheet->call->highest - !sheet->call->finds_regions);
    const double font_size =
        gw_query_shows(query, GW_GRID_LAYER_NUMBERS) && numbers.font.size > 1 ? numbers.font.size : 0;
    self.numbered = g_hash_table_new(NULL, NULL);
    paint_route(&self, self.terrain.has_letters ? 0 : font_size);
    if (font_size > 0)
        add_numbers(&self, &numbers);
    gw_numbers_flush(pen, &numbers);
    g_hash_table_unref(self.numbered);
    if (shows_missed(&self) && (self.terrain.has_pictures || sheet->call->missed <= MOST_FAR_MARKS))
        paint_missed(&self);
}

static void paint_piece(GwPen *pen, GwPixel at, double radius, const int *look)
{
    if (!gw_rect_holds(gw_rect_grown(pen->viewport.area, radius), at))
        return;
    gw_sketch_whole_look(pen, at, radius, look);
    gw_label_avoid(pen, gw_rect_about(at, radius));
}

void gw_sheet_paint_pieces(GwPen *pen, const GwSheet *sheet, double radius)
{
    const GwScene *scene = sheet->scene;
    const GwCase *test_case = scene->query->test_case;
    const GwProblem *problem = test_case->problem;
    const gboolean walks = sheet->call != NULL && sheet->call == sheet->result->main &&
                           MAX(scene->step, scene->previous_step) > sheet->result->rings;
    const int *walker = NULL;
    for (int i = problem->n_roles + problem->board.n_corners - 1; i >= 0; i--) {
        const GwCorner *corner = i >= problem->n_roles ? &problem->board.corners[i - problem->n_roles] : NULL;
        const GwPoint cell =
            corner != NULL ? gw_case_corner(test_case, corner) : gw_case_single(test_case, i);
        const int *look = corner != NULL ? &corner->look : &problem->roles[i].look;
        if (walks && walker == NULL && gw_point_equal(cell, node_at(sheet, 0)->cell) && *look != GW_LOOK_GOAL)
            walker = look;
        else if (gw_point_exists(cell))
            paint_piece(pen, gw_viewport_project(&pen->viewport, cell), radius, look);
    }
    if (!walks || !is_on_sheet(sheet, gw_grid_move_at(sheet->result, scene->step)))
        return;
    const GwPixel at = gw_pixel_between(
        gw_viewport_project(&pen->viewport,
                            node_at(sheet, gw_grid_move_at(sheet->result, scene->previous_step))->cell),
        gw_viewport_project(&pen->viewport,
                            node_at(sheet, gw_grid_move_at(sheet->result, scene->step))->cell),
        scene->glide);
    if (walker != NULL)
        paint_piece(pen, at, radius, walker);
    else if (gw_rect_holds(pen->viewport.area, at))
        gw_draw_spotlight(pen, at, radius);
}
