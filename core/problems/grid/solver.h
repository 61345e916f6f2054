/* A solved case of a problem file. Its shown calls are whole at every depth. */
#pragma once

#include "core/model/result.h"
#include "core/problems/grid/evaluation.h"

/* Nothing but `base` is set while its status is "unfinished". */
typedef struct {
    GwResult base;
    GwEvaluation evaluation; /* its `out` is the answer, as the judge prints it */
    const GwCall *main;      /* what the board and the steps show; NULL if the file made no call */

    /* The rest needs GW_DEPTH_EXPLAINED. */
    GArray *route; /* of GwNode, to the main call's end; may be empty */
    int rings; /* steps 0..rings spread the shown searches, or each find a region. Each later one is a move */
    int *ring_sizes; /* for each of those, the main call's cells */

    /* Where a user's words are on show. */
    int n_words, n_given, n_wrong, first_wrong; /* the last is -1 for none */
    guint8 *is_wrong;                           /* for each word, and so for each cell of a matrix; or NULL */
} GwGridResult;

/* The move along the route that a step is, from 1; or 0. */
static inline int gw_grid_move_at(const GwGridResult *result, int step)
{
    return MAX(step - result->rings, 0);
}

/* The user's word of this index; NULL if it printed fewer, or none is on show. */
const char *gw_grid_given_word(const GwGridResult *result, int index);
