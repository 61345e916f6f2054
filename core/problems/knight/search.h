/* The breadth-first search that contestants write: for cramped boards, and for their classic mistake. */
#pragma once

#include "core/base/cancel.h"
#include "core/base/point.h"

enum { GW_UNREACHABLE = -1, GW_KNIGHT_MOVES = 8 };

extern const GwPoint gw_knight_moves[GW_KNIGHT_MOVES];

static inline int gw_square_index(int size, GwPoint square)
{
    return (square.y - 1) * size + square.x - 1;
}

/* Fills N×N distances, -1 where it never arrives. It marks the `dead_ends` but does not go on from them. */
void gw_knight_search(int size, GwPoint knight, const GwPoint *dead_ends, int n_dead_ends, gint16 *distances,
                      const GwCancel *cancel);
