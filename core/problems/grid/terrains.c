/* A pattern is drawn in two tiles, the way and the wall. Any others, such as fire, are then sprinkled on the
 * way. */
#include "core/problems/grid/terrains.h"

#include "core/base/random.h"

/* With more tiles than this they are heights, and none is special. */
enum { MOST_SPECIAL_TILES = 8 };

typedef struct {
    GwCase *test_case;
    GRand *random;
    GwCrowd crowd;
    int fence, rows, columns; /* its thickness, and what lies within it */
    guint8 way, wall;
    gboolean has_walls; /* as against tiles that are all alike, such as colours */
} Drawing;

static int below(const Drawing *self, int count)
{
    return g_rand_int_range(self->random, 0, count);
}

static guint8 *cell_at(const Drawing *self, int x, int y)
{
    return &self->test_case->tiles[(y + self->fence) * self->test_case->columns + x + self->fence];
}

static void choose_tiles(Drawing *self)
{
    const GwBoard *board = &self->test_case->problem->board;
    for (int tile = board->n_tiles - 1; tile > 0; tile--) {
        const int look = board->tiles[tile].look;
        self->wall =
            look == GW_LOOK_WALL || look == GW_LOOK_ROCK || look == GW_LOOK_HOLE ? (guint8)tile : self->wall;
    }
    /* Where nothing else is in the way, water is. */
    for (int tile = 1; self->wall == 0 && tile < board->n_tiles; tile++)
        self->wall = board->tiles[tile].look == GW_LOOK_WATER ? (guint8)tile : 0;
    self->has_walls = self->wall > 0;
    if (self->has_walls || board->n_tiles == 1)
        return;
    /* As a rule it is the later tile that a problem counts. Of many, the first and last are the least tried.
     */
    const int last = board->n_tiles - 1;
    const int end = self->crowd != GW_CROWD_ANY ? 1 : below(self, 4);
    self->wall = (guint8)(end == 0 ? 0 : end == 1 ? last - 1 : below(self, last));
    self->way = (guint8)(end < 2 ? self->wall + 1 : gw_random_between(self->random, self->wall + 1, last));
}

/* Without one, a walker who only has to leave the board is never far from doing so. */
static void draw_fence(Drawing *self)
{
    GwCase *test_case = self->test_case;
    const GwProblem *problem = test_case->problem;
    self->fence = self->has_walls && problem->board.n_corners == 0 && problem->n_roles > 0 &&
                  MIN(test_case->size, test_case->columns) > 3 &&
                  (self->crowd == GW_CROWD_ANY ? below(self, 2) == 0 : self->crowd == GW_CROWD_ONE);
    self->rows = test_case->size - 2 * self->fence;
    self->columns = test_case->columns - 2 * self->fence;
    if (self->fence == 0)
        return;
    memset(test_case->tiles, self->wall, (gsize)gw_case_cells(test_case));
    const GwPoint gaps[] = {{self->columns - 1, self->rows},
                            {below(self, self->columns), -1},
                            {-1, below(self, self->rows)},
                            {self->columns, below(self, self->rows)}};
    for (int i = 0; i < 2; i++) {
        const GwPoint gap = gaps[self->crowd == GW_CROWD_ANY ? below(self, G_N_ELEMENTS(gaps)) : 0];
        *cell_at(self, gap.x, gap.y) = self->way;
    }
}

/* The walls stand on every other ring, and each has a gap beside the bar that closes the corridor outside it.
 */
static gboolean is_spiral_wall(int x, int y, int columns, int rows)
{
    const int ring = MIN(MIN(x, y), MIN(columns - 1 - x, rows - 1 - y));
    return (ring % 2 == 1) != (x == ring && y == ring + 1);
}

static gboolean is_wall(GwPattern pattern, int x, int y, int columns, int rows)
{
    switch (pattern) {
    case GW_PATTERN_SNAKE:
        return y % 2 == 1 && y < rows - 1 && x != (y % 4 == 1 ? columns - 1 : 0);
    case GW_PATTERN_SPIRAL:
        return is_spiral_wall(x, y, columns, rows);
    case GW_PATTERN_COMB:
        return y > 0 && x % 2 == 1 && x < columns - 1;
    case GW_PATTERN_CHEQUERS:
        return (x + y) % 2 == 1;
    default:
        return pattern != GW_PATTERN_OPEN;
    }
}

/* A walk that turns back only where it must, between the cells of even rows and columns. */
static void dig_maze(const Drawing *self)
{
    static const GwPoint sides[] = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}};
    const GwRegion all = {{0, self->columns - 1}, {0, self->rows - 1}};
    g_autofree GwPoint *trail = g_new0(GwPoint, (gsize)gw_case_cells(self->test_case));
    *cell_at(self, 0, 0) = self->way;
    for (int length = 1; length > 0; length--) {
        const GwPoint here = trail[length - 1];
        for (int i = 0, first = below(self, 4); i < 4; i++) {
            const GwPoint side = sides[(first + i) % 4];
            const GwPoint next = {here.x + 2 * side.x, here.y + 2 * side.y};
            if (gw_region_holds(all, next) && *cell_at(self, next.x, next.y) != self->way) {
                *cell_at(self, here.x + side.x, here.y + side.y) = *cell_at(self, next.x, next.y) = self->way;
                trail[length] = next;
                length += 2;
                break;
            }
        }
    }
    *cell_at(self, all.x.max, all.y.max) = *cell_at(self, all.x.max / 2 * 2, all.y.max) = self->way;
}

/* A blob's cell is mostly like one of the two before it. */
static void scatter_tiles(const Drawing *self, gboolean in_blobs)
{
    const int n_tiles = self->test_case->problem->board.n_tiles;
    const int percent = self->crowd == GW_CROWD_ANY ? gw_random_between(self->random, 10, 60) : 10;
    const gboolean uses_all =
        !self->has_walls && n_tiles > 2 && (self->crowd != GW_CROWD_ANY || below(self, 4) > 0);
    const int choices =
        n_tiles > MOST_SPECIAL_TILES && self->crowd == GW_CROWD_ANY && below(self, 2) == 0 ? 5 : n_tiles;
    const int lowest = below(self, 2) == 0 ? below(self, n_tiles - choices + 1) : 0;
    for (int y = 0; y < self->rows; y++) {
        for (int x = 0; x < self->columns; x++) {
            const GwPoint like = below(self, 2) == 0 ? (GwPoint){x - 1, y} : (GwPoint){x, y - 1};
            *cell_at(self, x, y) = in_blobs && like.x >= 0 && like.y >= 0 && below(self, 10) < 7
                                       ? *cell_at(self, like.x, like.y)
                                   : uses_all                   ? (guint8)(lowest + below(self, choices))
                                   : below(self, 100) < percent ? self->wall
                                                                : self->way;
        }
    }
}

/* The first cell of the way from the first corner, the last, the middle, or for a later choice anywhere. */
static int find_way(const Drawing *self, int choice)
{
    const GwCase *test_case = self->test_case;
    const int cells = (int)gw_case_cells(test_case);
    const int starts[] = {0, cells - 1, test_case->size / 2 * test_case->columns + test_case->columns / 2};
    const int start = choice < (int)G_N_ELEMENTS(starts) ? starts[choice] : below(self, cells);
    for (int i = 0; i < cells; i++)
        if (test_case->tiles[(start + i) % cells] == self->way)
            return (start + i) % cells;
    return start;
}

static void sprinkle(const Drawing *self)
{
    const int cells = (int)gw_case_cells(self->test_case);
    const int counts[] = {0, 1, 1, 1, 2, 2, 3, 1 + cells / 20};
    for (int tile = 0;
         self->has_walls && tile < MIN(self->test_case->problem->board.n_tiles, MOST_SPECIAL_TILES); tile++) {
        if (tile == self->way || tile == self->wall)
            continue;
        if (self->crowd == GW_CROWD_ONE) {
            self->test_case->tiles[find_way(self, 0)] = (guint8)tile;
            continue;
        }
        const int count =
            self->crowd == GW_CROWD_MANY ? cells / 8 : counts[below(self, G_N_ELEMENTS(counts))];
        for (int i = 0; i < count; i++)
            self->test_case->tiles[i < 3 ? find_way(self, below(self, 5)) : below(self, cells)] =
                (guint8)tile;
    }
}

static void put_pieces(const Drawing *self)
{
    enum { TRIES = 20 };
    GwCase *test_case = self->test_case;
    for (GwPiece piece = {0, 0}; piece.role < test_case->problem->n_roles; piece.role++) {
        const int choice = self->crowd == GW_CROWD_ANY   ? below(self, 8)
                           : self->crowd == GW_CROWD_ONE ? piece.role
                                                         : piece.role + 2;
        GwPoint cell = gw_case_cell(test_case, find_way(self, choice));
        for (int i = 0; i < TRIES && gw_case_refusal(test_case, piece, cell) != NULL; i++)
            cell = gw_case_cell(test_case, below(self, (int)gw_case_cells(test_case)));
        gw_case_put(test_case, piece, cell);
    }
}

void gw_terrain_draw(GwCase *test_case, GwPattern pattern, GwCrowd crowd, GRand *random)
{
    Drawing self = {test_case, random, crowd};
    choose_tiles(&self);
    draw_fence(&self);
    const gboolean is_turned = below(&self, 2) == 0;
    for (int y = 0; y < self.rows; y++)
        for (int x = 0; x < self.columns; x++)
            *cell_at(&self, x, y) = (is_turned ? is_wall(pattern, y, x, self.rows, self.columns)
                                               : is_wall(pattern, x, y, self.columns, self.rows))
                                        ? self.wall
                                        : self.way;
    if (pattern == GW_PATTERN_MAZE)
        dig_maze(&self);
    if (pattern == GW_PATTERN_NOISE || pattern == GW_PATTERN_BLOBS)
        scatter_tiles(&self, pattern == GW_PATTERN_BLOBS);
    sprinkle(&self);
    put_pieces(&self);
    gw_case_settle(test_case);
}

static gboolean is_within(const Drawing *self, GwPoint cell)
{
    return cell.x >= 0 && cell.x < self->columns && cell.y >= 0 && cell.y < self->rows;
}

static void dig_from(const Drawing *self, GwPoint here, const GwPoint *moves, int n_moves)
{
    int entrances = 0;
    for (int i = 0; i < n_moves; i++) {
        const GwPoint before = {here.x - moves[i].x, here.y - moves[i].y};
        entrances += is_within(self, before) && *cell_at(self, before.x, before.y) == self->way;
    }
    if (!is_within(self, here) || *cell_at(self, here.x, here.y) == self->way || entrances > 1)
        return;
    *cell_at(self, here.x, here.y) = self->way;
    for (int i = 0, first = below(self, n_moves); i < n_moves; i++) {
        const GwPoint move = moves[(first + i) % n_moves];
        dig_from(self, (GwPoint){here.x + move.x, here.y + move.y}, moves, n_moves);
    }
}

void gw_terrain_dig(GwCase *test_case, const GwPoint *moves, int n_moves, GRand *random)
{
    enum { MOST_SIDE = 12 }; /* which bounds the recursion, where a contest has no small boards */
    Drawing self = {test_case, random, .rows = MIN(test_case->size, MOST_SIDE),
                    .columns = MIN(test_case->columns, MOST_SIDE)};
    choose_tiles(&self);
    memset(test_case->tiles, self.wall, (gsize)gw_case_cells(test_case));
    dig_from(&self, (GwPoint){0, 0}, moves, n_moves);
    gw_case_settle(test_case);
}

void gw_terrain_thin(GwCase *test_case, int percent, GRand *random)
{
    for (int i = 0; i < gw_case_cells(test_case); i++)
        if (g_rand_int_range(random, 0, 100) < percent)
            test_case->tiles[i] = 0;
    gw_case_settle(test_case);
}
