/* Play as Bruno: a person gets his nine flags, and nothing else, and tries to reach the party. */
#pragma once

#include "core/problems/navigation/solver.h"

typedef struct {
    const GwNavigationResult *result; /* borrowed */
    int party;
    GwPoint cell;
    int right_moves, wrong_moves;
    gboolean arrived;
} GwGame;

/* Lands on a random cell other than the party's, if there is one. The result has a candidate in focus. */
GwGame gw_game_start(const GwNavigationResult *result, GRand *random);

GwView gw_game_view(const GwGame *game);

/*
 * Whether the action is on a shortest walk. A wrong one is counted but not taken: were it taken, being
 * stopped at the coast would give away where he is.
 */
gboolean gw_game_act(GwGame *game, GwAction action);
