/* Knight distances and routes from a formula, in constant time and memory whatever the board. */
#pragma once

#include "core/base/point.h"

enum { GW_UNREACHABLE = -1, GW_KNIGHT_MOVES = 8, GW_LARGEST_CRAMPED_BOARD = 4 };

extern const GwPoint gw_knight_moves[GW_KNIGHT_MOVES];

/* Distances from one square of one board. */
typedef struct {
    int size;
    GwPoint knight;
    gint16
        cramped[GW_LARGEST_CRAMPED_BOARD * GW_LARGEST_CRAMPED_BOARD]; /* boards too small for the formula */
} GwKnightMap;

GwKnightMap gw_knight_map(int size, GwPoint knight);

/* The square is on the board. */
int gw_knight_distance(const GwKnightMap *map, GwPoint square);

/* The largest distance on the board. */
int gw_knight_farthest(const GwKnightMap *map);

/* The squares of a shortest route, the knight's first; empty if there is none. */
GArray *gw_knight_route(const GwKnightMap *map, GwPoint square);
