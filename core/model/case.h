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
GwCase *gw_case_copy(const GwCase *test_case);
GwCase *gw_case_ref(GwCase *test_case);
void gw_case_unref(GwCase *test_case);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwCase, gw_case_unref)

/* Takes a reference, and returns one to an equal case that nobody else holds. */
GwCase *gw_case_unshare(GwCase *test_case);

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
