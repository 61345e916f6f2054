/*
 * Looking for proof that no Bruno could follow a user's Anna: two places with the same nine flags, where no
 * one action is right for both.
 *
 * Two are always enough. What is right is one action, or one along a row and one along a column, and sets
 * like those have an action in common if every two of them have.
 */
#pragma once

#include "core/judge/runner.h"
#include "core/problems/navigation/island.h"

typedef struct {
    GwView view;
    int candidate;
    GwLanding landings[2];
} GwConflict;

typedef struct {
    gboolean is_found;
    GwConflict conflict;
    GwView misread;     /* what Bruno saw where he went wrong */
    int islands, views; /* that were compared */
} GwConflictSearch;

/* After a Wrong Answer [7]. It tries the same islands every time, unless Anna is very slow. */
GwConflictSearch gw_find_conflict(const GwRunPlace *place, const GwOutcome *failure);
