/*
 * One case: a board's size and terrain, and the pieces on it, role by role.
 *
 * Cases are shared by reference between the scenario, its history and solvers on other threads. A shared case
 * never changes: gw_case_unshare() comes before any of the functions that write.
 */
#pragma once

#include "core/model/problem.h"

struct GwCase {
    gatomicrefcount references;
    const GwProblem *problem;
    int size, columns; /* N, or else the rows and the columns; 0 on a plane */
    guint8 *tiles;     /* row by row, each cell's index among the board's tiles; NULL with no terrain */
    int numbers[GW_MAX_NUMBERS];
    GArray *pieces[GW_MAX_ROLES]; /* of GwPoint; GW_NOWHERE fills a gap, and is never last */
};

GwCase *gw_case_new(const GwProblem *problem, int size);
GwCase *gw_case_new_oblong(const GwProblem *problem, int rows, int columns);
/* Empty, with the same sizes and numbers. */
GwCase *gw_case_new_like(const GwCase *test_case);
GwCase *gw_case_copy(const GwCase *test_case);
GwCase *gw_case_ref(GwCase *test_case);
void gw_case_unref(GwCase *test_case);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwCase, gw_case_unref)

/* Takes a reference, and returns one to an equal case that nobody else holds. */
GwCase *gw_case_unshare(GwCase *test_case);

/* The cells or the coordinates: all of them, and those that pieces may take. */
GwRegion gw_case_region(const GwCase *test_case);
GwRegion gw_case_open_region(const GwCase *test_case);

/* "N = 8", or "N = 4, M = 6". */
GwPhrase gw_case_size_name(const GwCase *test_case);

static inline gint64 gw_case_cells(const GwCase *test_case)
{
    return (gint64)test_case->size * test_case->columns;
}

/* Between a cell and its index in the terrain. */
static inline int gw_case_index(const GwCase *test_case, GwPoint cell)
{
    const int first = test_case->problem->board.first;
    return (cell.y - first) * test_case->columns + cell.x - first;
}

static inline GwPoint gw_case_cell(const GwCase *test_case, int index)
{
    const int first = test_case->problem->board.first;
    return (GwPoint){index % test_case->columns + first, index / test_case->columns + first};
}

static inline const GwTile *gw_case_tile(const GwCase *test_case, GwPoint cell)
{
    return &test_case->problem->board.tiles[test_case->tiles[gw_case_index(test_case, cell)]];
}

GwPoint gw_case_corner(const GwCase *test_case, const GwCorner *corner);

/* The tile that a cell must have, for the corner or the piece on it; or NULL. */
const GwTile *gw_case_footing(const GwCase *test_case, GwPoint cell);
/* Gives each such cell that tile. */
void gw_case_settle(GwCase *test_case);

/* Why the piece cannot be put there, translated; NULL if it can. */
const char *gw_case_refusal(const GwCase *test_case, GwPiece piece, GwPoint point);

/* One more than the highest index in use. */
static inline int gw_case_count(const GwCase *test_case, int role)
{
    return (int)test_case->pieces[role]->len;
}

static inline const GwPoint *gw_case_points(const GwCase *test_case, int role)
{
    return (const GwPoint *)test_case->pieces[role]->data;
}

/* GW_NOWHERE if there is no such piece. */
static inline GwPoint gw_case_get(const GwCase *test_case, GwPiece piece)
{
    const gboolean known =
        piece.role >= 0 && piece.index >= 0 && piece.index < gw_case_count(test_case, piece.role);
    return known ? gw_case_points(test_case, piece.role)[piece.index] : GW_NOWHERE;
}

static inline GwPoint gw_case_single(const GwCase *test_case, int role)
{
    return gw_case_get(test_case, (GwPiece){role, 0});
}

/* The count without the gaps. */
int gw_case_count_present(const GwCase *test_case, int role);

/* The first index of this role that stands on the point, or -1. GW_NOWHERE finds a gap. */
int gw_case_find(const GwCase *test_case, int role, GwPoint point);

/* The smallest rectangle about the pieces. FALSE if there are none. */
gboolean gw_case_bounds(const GwCase *test_case, GwPoint *low, GwPoint *high);

gboolean gw_case_equal(const GwCase *a, const GwCase *b);

/* Whether they are, but for where this piece stands. */
gboolean gw_case_equal_but(const GwCase *a, const GwCase *b, GwPiece piece);

gboolean gw_case_has_gap(const GwCase *test_case);
gboolean gw_case_is_finished(const GwCase *test_case);

/* What must still be placed, as sentences; NULL for a finished case. */
char *gw_case_missing(const GwCase *test_case);

void gw_case_append(GwCase *test_case, int role, GwPoint point);

/* Sets a piece's place. GW_NOWHERE leaves a gap, so it is not for lists. */
void gw_case_put(GwCase *test_case, GwPiece piece, GwPoint point);

/* Adds so many pieces at random places within the range that no piece holds yet, or as many as there is room
 * for. */
void gw_case_add_apart(GwCase *test_case, int role, int count, GwRange range, GRand *random);
