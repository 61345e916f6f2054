/* Knight distances and routes from a formula, in constant time and memory whatever the board. */
#pragma once

#include "core/problems/knight/search.h"

enum { GW_LARGEST_CRAMPED_BOARD = 4 };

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
