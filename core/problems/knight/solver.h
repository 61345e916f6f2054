/* A solved board: a count for each target, and what playback needs. */
#pragma once

#include "core/base/groups.h"
#include "core/model/result.h"
#include "core/problems/knight/knight.h"
#include "core/problems/knight/moves.h"

/* The mistake needs a real search, so it is replayed only up to this N. */
enum { GW_LARGEST_REPLAYED_BOARD = 1000 };

/* A user's count that was missing, or not a number. */
enum { GW_NO_COUNT = G_MININT };

/* Nothing but `base` is set while there is no knight. */
typedef struct {
    GwResult base;
    GwKnightMap map;
    int n_targets;
    int *counts;
    int n_unreachable;

    /* The rest needs GW_DEPTH_EXPLAINED. */
    int *rival_counts; /* a user's program's, or the classic mistake's; or NULL */
    int n_wrong;
    gint16 *mistaken; /* every square's distance under the mistake; or NULL */
    int farthest;     /* of all squares */
    int rings;        /* how far the search spreads before it has nothing left to find */
    GwGroups by_ring; /* the targets, by where that search finds them */
    int *ring_sizes;  /* see gw_knight_ring_size() */
    GArray *route;    /* of GwPoint, to the target in focus */
    GArray *detour;   /* likewise, the mistaken search's to that one if it is too long, or else to the first
                         that is; or NULL */
} GwKnightResult;

/* A square's distance in the search on show: the right one, or the mistaken one. */
int gw_knight_shown_distance(const GwKnightResult *result, GwPoint square);

/* How many squares a ring has. The first call looks at the whole board. */
int gw_knight_ring_size(const GwKnightResult *result, int ring);

/* Steps 0..rings spread the search. Each later one is a move: this gives its number, or 0. */
static inline int gw_knight_move_at(const GwKnightResult *result, int step)
{
    return MAX(step - result->rings, 0);
}
