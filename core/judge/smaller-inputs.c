/*
 * Each pass proposes changes from the boldest to the slightest. A proposal is tried only if it is legal and
 * strictly smaller, so the passes need know neither the contest's limits nor when to stop.
 */
#include "core/judge/smaller-inputs.h"

#include "core/model/contest.h"

/* Past this many pieces in a case, trying things on each one would use up the budget. */
enum { MOST_PIECES_TO_TUNE = 24 };

/* A terrain is cleared in at most so many parts, for the same reason. */
enum { MOST_PARTS = 150 };

enum { RESEATED_SIZES = 3, RESEATINGS = 30 };

typedef struct {
    GwScenario *best;
    GwTry test;
    gpointer data;
    GPtrArray *passed; /* of GwScenario, since the best last changed */
    gboolean improved, given_up;
} Shrinker;

/* Compared in order: cases, pieces, board sizes, digits and tiles that are not 0, and the values themselves.
 */
typedef struct {
    gint64 parts[5];
} Weight;

enum { SIMPLER_VALUES = 4 };

/* What "simpler" means on a kind of board. */
typedef struct {
    int figure_weight; /* of a digit that is not 0 */
    void (*list_simpler)(const GwBoard *board, int value, int *simpler);
    void (*tighten)(Shrinker *self, int index);
} Simplicity;

static const Simplicity *simplicity_of(const GwProblem *problem);

static int count_figures(gint64 value)
{
    int figures = 0;
    for (; value != 0; value /= 10)
        figures += value % 10 != 0;
    return figures;
}

static Weight weigh(const GwScenario *scenario)
{
    const int figure_weight = simplicity_of(scenario->problem)->figure_weight;
    Weight weight = {{gw_scenario_count(scenario)}};
    for (int i = 0; i < gw_scenario_count(scenario); i++) {
        const GwCase *test_case = gw_scenario_case(scenario, i);
        weight.parts[2] += test_case->size + test_case->columns;
        for (int cell = 0; test_case->tiles != NULL && cell < gw_case_cells(test_case); cell++) {
            weight.parts[3] += test_case->tiles[cell] != 0;
            weight.parts[4] += test_case->tiles[cell];
        }
        for (int k = 0; k < scenario->problem->n_numbers; k++)
            weight.parts[4] += test_case->numbers[k];
        for (int role = 0; role < scenario->problem->n_roles; role++) {
            for (int k = 0; k < gw_case_count(test_case, role); k++) {
                const GwPoint point = gw_case_points(test_case, role)[k];
                weight.parts[1]++;
                weight.parts[3] += figure_weight * (count_figures(point.x) + count_figures(point.y));
                weight.parts[4] += gw_point_distance(point, (GwPoint){0, 0});
            }
        }
    }
    return weight;
}

static gboolean is_lighter(const GwScenario *a, const GwScenario *b)
{
    const Weight first = weigh(a);
    const Weight second = weigh(b);
    for (gsize i = 0; i < G_N_ELEMENTS(first.parts); i++)
        if (first.parts[i] != second.parts[i])
            return first.parts[i] < second.parts[i];
    return FALSE;
}

static gboolean is_on_board(const GwCase *test_case)
{
    GwPoint low;
    GwPoint high;
    const GwRegion open = gw_case_open_region(test_case);
    return gw_case_bounds(test_case, &low, &high) ? gw_region_holds(open, low) && gw_region_holds(open, high)
                                                  : test_case->tiles != NULL;
}

/* On a small board, different changes often come to the same input, and each try costs a run. */
static gboolean is_worth_trying(const Shrinker *self, const GwScenario *candidate)
{
    return !self->given_up && is_lighter(candidate, self->best) && gw_contest_allows(candidate) &&
           !g_ptr_array_find_with_equal_func(self->passed, candidate, (GEqualFunc)gw_scenario_equal, NULL);
}

/* Takes the candidate. */
static gboolean propose(Shrinker *self, GwScenario *candidate)
{
    if (!is_worth_trying(self, candidate)) {
        gw_scenario_free(candidate);
        return FALSE;
    }
    const GwTryAnswer answer = self->test(candidate, self->data);
    self->given_up = answer == GW_TRY_GIVE_UP;
    if (answer != GW_TRY_STILL_FAILS) {
        g_ptr_array_add(self->passed, candidate);
        return FALSE;
    }
    g_ptr_array_set_size(self->passed, 0);
    gw_scenario_free(self->best);
    self->best = candidate;
    self->improved = TRUE;
    return TRUE;
}

static const GwCase *case_at(const Shrinker *self, int index)
{
    return gw_scenario_case(self->best, index);
}

/* Takes the case. */
static gboolean propose_case(Shrinker *self, int index, GwCase *test_case)
{
    GwScenario *candidate = gw_scenario_copy(self->best);
    gw_case_unref(candidate->cases->pdata[index]);
    candidate->cases->pdata[index] = test_case;
    gw_case_settle(test_case);
    if (is_on_board(test_case))
        return propose(self, candidate);
    gw_scenario_free(candidate);
    return FALSE;
}

static void drop_cases(Shrinker *self)
{
    for (int run = (gw_scenario_count(self->best) + 1) / 2; run > 0 && !self->given_up; run /= 2) {
        for (int end = gw_scenario_count(self->best); end > 0; end -= run) {
            GwScenario *candidate = gw_scenario_copy(self->best);
            g_ptr_array_remove_range(candidate->cases, MAX(end - run, 0), MIN(run, end));
            propose(self, candidate);
        }
    }
}

static void drop_pieces(Shrinker *self, int index, int role)
{
    for (int run = gw_case_count(case_at(self, index), role); run > 0; run /= 2) {
        for (int end = gw_case_count(case_at(self, index), role); end > 0 && !self->given_up; end -= run) {
            GwCase *test_case = gw_case_copy(case_at(self, index));
            g_array_remove_range(test_case->pieces[role], MAX(end - run, 0), MIN(run, end));
            propose_case(self, index, test_case);
        }
    }
}

/* A store becomes home or the festival, which cuts off all that lay beyond it. */
static gboolean promote_piece(Shrinker *self, int index, int role)
{
    const GwProblem *problem = self->best->problem;
    for (int i = gw_case_count(case_at(self, index), role) - 1; i >= 0 && !self->given_up; i--) {
        for (int single = 0; single < problem->n_roles; single++) {
            if (problem->roles[single].kind != GW_ROLE_SINGLE)
                continue;
            GwCase *test_case = gw_case_copy(case_at(self, index));
            gw_case_put(test_case, (GwPiece){single, 0}, gw_case_points(test_case, role)[i]);
            g_array_remove_index(test_case->pieces[role], i);
            if (propose_case(self, index, test_case))
                return TRUE;
        }
    }
    return FALSE;
}

/* Pieces beyond `from` move back by `by`, on each axis, and the board loses so many rows and columns. */
static gboolean propose_shift(Shrinker *self, int index, GwPoint from, GwPoint by, int rows)
{
    GwCase *test_case = gw_case_copy(case_at(self, index));
    test_case->columns = test_case->size -= rows;
    for (int role = 0; role < test_case->problem->n_roles; role++) {
        for (int i = 0; i < gw_case_count(test_case, role); i++) {
            GwPoint *point = &g_array_index(test_case->pieces[role], GwPoint, i);
            *point = (GwPoint){point->x - (point->x > from.x ? by.x : 0),
                               point->y - (point->y > from.y ? by.y : 0)};
        }
    }
    return propose_case(self, index, test_case);
}

/* Cuts rows and columns out of the board: at its near edges, its far edges, or through its middle. */
static void shrink_grid(Shrinker *self, int index)
{
    for (int rows = case_at(self, index)->size - 1; rows > 0 && !self->given_up;) {
        GwPoint low;
        GwPoint high;
        gw_case_bounds(case_at(self, index), &low, &high);
        const GwPoint cuts[] = {{G_MININT32, G_MININT32}, high, {(low.x + high.x) / 2, (low.y + high.y) / 2}};
        gboolean shrunk = FALSE;
        for (int i = 0; i < 9 && !shrunk; i++)
            shrunk = propose_shift(self, index, (GwPoint){cuts[i % 3].x, cuts[i / 3].y},
                                   (GwPoint){rows, rows}, rows);
        rows = shrunk ? MIN(rows, case_at(self, index)->size - 1) : rows / 2;
    }
}

/* Without so many columns and rows, from this cell on. A piece that stood there steps aside. */
static GwCase *cut_terrain(const GwCase *old, GwPoint from, GwPoint by)
{
    GwCase *cut = gw_case_new_oblong(old->problem, old->size - by.y, old->columns - by.x);
    const GwRegion all = gw_case_region(cut);
    memcpy(cut->numbers, old->numbers, sizeof cut->numbers);
    for (int i = 0; i < gw_case_cells(cut); i++) {
        const GwPoint cell = gw_case_cell(cut, i);
        const GwPoint was = {cell.x + (cell.x >= from.x ? by.x : 0), cell.y + (cell.y >= from.y ? by.y : 0)};
        cut->tiles[i] = old->tiles[gw_case_index(old, was)];
    }
    for (int role = 0; role < old->problem->n_roles; role++) {
        const GwPoint was = gw_case_single(old, role);
        gw_case_append(cut, role,
                       (GwPoint){MIN(was.x - CLAMP(was.x - from.x, 0, by.x), all.x.max),
                                 MIN(was.y - CLAMP(was.y - from.y, 0, by.y), all.y.max)});
    }
    return cut;
}

/* `along` has 1 for the columns, the rows, or both. Both are cut at the same or at opposite ends. */
static void cut_bands(Shrinker *self, int index, GwPoint along)
{
    const int first = self->best->problem->board.first;
    for (int run = MAX(case_at(self, index)->size, case_at(self, index)->columns) / 2; run > 0; run /= 2) {
        for (int start = 0; !self->given_up;) {
            const GwCase *old = case_at(self, index);
            const int length = along.x > 0 ? old->columns : old->size;
            if (start + run > length || run >= length || length > run * MOST_PARTS)
                break;
            const GwPoint by = {along.x * run, along.y * run};
            const GwPoint from = {first + start, first + start};
            if (!propose_case(self, index, cut_terrain(old, from, by)) &&
                !(along.x == along.y &&
                  propose_case(self, index,
                               cut_terrain(old, (GwPoint){from.x, first + length - run - start}, by))))
                start += run;
        }
    }
}

/* Each tile of the run keeps a half of its number, or with no halves becomes the first. */
static gboolean propose_plainer(Shrinker *self, int index, GwRange cells, int halves)
{
    GwCase *test_case = gw_case_copy(case_at(self, index));
    for (int i = cells.min; i <= cells.max; i++)
        test_case->tiles[i] = (guint8)(test_case->tiles[i] * halves / 2);
    return propose_case(self, index, test_case);
}

static void shrink_terrain(Shrinker *self, int index)
{
    const GwProblem *problem = self->best->problem;
    cut_bands(self, index, (GwPoint){!problem->board.has_two_sizes, 1});
    if (problem->board.has_two_sizes)
        cut_bands(self, index, (GwPoint){1, 0});

    const int cells = (int)gw_case_cells(case_at(self, index));
    for (int run = cells; run > 0 && cells <= run * MOST_PARTS; run /= 2) {
        for (int start = 0; start < cells && !self->given_up; start += run) {
            const GwRange part = {start, MIN(start + run, cells) - 1};
            if (!propose_plainer(self, index, part, 0) && (run == 1 || run == cells))
                propose_plainer(self, index, part, 1);
        }
    }
    for (int i = 0; i < problem->n_numbers; i++) {
        for (int fall = case_at(self, index)->numbers[i] - problem->numbers[i].range.min; fall > 0;
             fall /= 2) {
            GwCase *test_case = gw_case_copy(case_at(self, index));
            test_case->numbers[i] = MAX(test_case->numbers[i] - fall, problem->numbers[i].range.min);
            propose_case(self, index, test_case);
        }
    }
}

static void move_to_origin(Shrinker *self, int index)
{
    const GwPoint first = gw_case_single(case_at(self, index), 0);
    if (!propose_shift(self, index, GW_NOWHERE, first, 0) &&
        !propose_shift(self, index, GW_NOWHERE, (GwPoint){first.x, 0}, 0))
        propose_shift(self, index, GW_NOWHERE, (GwPoint){0, first.y}, 0);
}

static void list_nearer_the_corner(const GwBoard *board, int value, int *simpler)
{
    const int least = gw_board_open_span(board, 0).min;
    memcpy(simpler, (int[]){least, (least + value) / 2, value - 2, value - 1}, sizeof(int[SIMPLER_VALUES]));
}

static void list_rounder(const GwBoard *board, int value, int *simpler)
{
    memcpy(simpler, (int[]){0, value / 1000 * 1000, value / 100 * 100, value / 10 * 10},
           sizeof(int[SIMPLER_VALUES]));
}

static const Simplicity *simplicity_of(const GwProblem *problem)
{
    static const Simplicity table[GW_N_BOARD_KINDS] = {
        [GW_BOARD_GRID] = {0, list_nearer_the_corner, shrink_grid},
        [GW_BOARD_PLANE] = {1, list_rounder, move_to_origin},
    };
    static const Simplicity with_terrain = {0, list_nearer_the_corner, shrink_terrain};
    return problem->board.n_tiles > 0 ? &with_terrain : &table[problem->board.kind];
}

static void simplify_piece(Shrinker *self, int index, GwPiece piece)
{
    const GwProblem *problem = self->best->problem;

    for (int axis = 0; axis < 2; axis++) {
        const GwPoint point = gw_case_get(case_at(self, index), piece);
        int values[SIMPLER_VALUES];
        simplicity_of(problem)->list_simpler(&problem->board, axis == 0 ? point.x : point.y, values);
        for (int i = 0; i < SIMPLER_VALUES; i++) {
            const int simpler = values[i];
            GwCase *test_case = gw_case_copy(case_at(self, index));
            gw_case_put(test_case, piece,
                        axis == 0 ? (GwPoint){simpler, point.y} : (GwPoint){point.x, simpler});
            if (propose_case(self, index, test_case))
                break;
        }
    }
}

static void shrink_case(Shrinker *self, int index)
{
    const GwProblem *problem = self->best->problem;
    for (int role = 0; role < problem->n_roles; role++) {
        if (problem->roles[role].kind != GW_ROLE_LIST)
            continue;
        do
            drop_pieces(self, index, role);
        while (promote_piece(self, index, role));
    }
    simplicity_of(problem)->tighten(self, index);
    for (GwPiece piece = {0, 0}; piece.role < problem->n_roles; piece.role++) {
        const int count = gw_case_count(case_at(self, index), piece.role);
        for (piece.index = 0; count <= MOST_PIECES_TO_TUNE && piece.index < count; piece.index++)
            simplify_piece(self, index, piece);
    }
}

/* Small steps can get stuck where the pieces must all move at once. This seats as many afresh on the smallest
 * boards. */
static void reseat(Shrinker *self, int index)
{
    const GwProblem *problem = self->best->problem;
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int size = problem->contest.size.min;
    for (int tried = 0;
         size < case_at(self, index)->size && tried < RESEATED_SIZES * RESEATINGS && !self->given_up;) {
        GwCase *test_case = gw_case_new(problem, size);
        gboolean fits = TRUE;
        for (int role = 0; role < problem->n_roles; role++) {
            const int count = gw_case_count(case_at(self, index), role);
            gw_case_add_apart(test_case, role, MIN(count, MOST_PIECES_TO_TUNE),
                              gw_board_open_span(&problem->board, size), random);
            fits &= gw_case_count(test_case, role) == MIN(count, MOST_PIECES_TO_TUNE);
        }
        if (propose_case(self, index, test_case))
            return;
        size += !fits || ++tried % RESEATINGS == 0;
    }
}

GwScenario *gw_try_smaller_inputs(const GwScenario *input, GwTry test, gpointer data)
{
    g_autoptr(GPtrArray) passed = g_ptr_array_new_with_free_func((GDestroyNotify)gw_scenario_free);
    Shrinker self = {gw_scenario_copy(input), test, data, passed, TRUE};
    while (self.improved && !self.given_up) {
        self.improved = FALSE;
        drop_cases(&self);
        for (int i = 0; i < gw_scenario_count(self.best) && !self.given_up; i++)
            shrink_case(&self, i);
        for (int i = 0; i < gw_scenario_count(self.best) && !self.improved && self.best->problem->n_roles > 0;
             i++)
            reseat(&self, i);
    }
    return self.best;
}
