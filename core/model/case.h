/*
 * One case: a board size and the pieces on it, role by role.
 *
 * Cases are shared by reference between the scenario, its history and solvers on other threads. A shared case
 * never changes: gw_case_unshare() comes before any of the functions that write.
 */
#pragma once

#include "core/model/problem.h"

struct GwCase {
    gatomicrefcount references;
    const GwProblem *problem;
    int size;                     /* N; 0 on a plane */
    GArray *pieces[GW_MAX_ROLES]; /* of GwPoint; GW_NOWHERE fills a gap, and is never last */
};

GwCase *gw_case_new(const GwProblem *problem, int size);
GwCase *gw_case_copy(const GwCase *board);
GwCase *gw_case_ref(GwCase *board);
void gw_case_unref(GwCase *board);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwCase, gw_case_unref)

/* Takes a reference, and returns one to an equal case that nobody else holds. */
GwCase *gw_case_unshare(GwCase *board);

/* One more than the highest index in use. */
static inline int gw_case_count(const GwCase *board, int role)
{
    return (int)board->pieces[role]->len;
}

static inline const GwPoint *gw_case_points(const GwCase *board, int role)
{
    return (const GwPoint *)board->pieces[role]->data;
}

/* GW_NOWHERE if there is no such piece. */
static inline GwPoint gw_case_get(const GwCase *board, GwPiece piece)
{
    const gboolean known =
        piece.role >= 0 && piece.index >= 0 && piece.index < gw_case_count(board, piece.role);
    return known ? gw_case_points(board, piece.role)[piece.index] : GW_NOWHERE;
}

static inline GwPoint gw_case_single(const GwCase *board, int role)
{
    return gw_case_get(board, (GwPiece){role, 0});
}

/* The count without the gaps. */
int gw_case_count_present(const GwCase *board, int role);

/* The first index of this role that stands on the point, or -1. GW_NOWHERE finds a gap. */
int gw_case_find(const GwCase *board, int role, GwPoint point);

/* The smallest rectangle about the pieces. FALSE if there are none. */
gboolean gw_case_bounds(const GwCase *board, GwPoint *low, GwPoint *high);

gboolean gw_case_equal(const GwCase *a, const GwCase *b);

gboolean gw_case_is_finished(const GwCase *board);

/* What must still be placed, as sentences; NULL for a finished case. */
char *gw_case_missing(const GwCase *board);

void gw_case_append(GwCase *board, int role, GwPoint point);

/* Sets a piece's place. GW_NOWHERE leaves a gap, so it is not for lists. */
void gw_case_put(GwCase *board, GwPiece piece, GwPoint point);
