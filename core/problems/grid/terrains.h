/* Random terrains, for any problem file. */
#pragma once

#include "core/problems/grid/grid.h"

typedef enum {
    GW_PATTERN_NOISE,
    GW_PATTERN_BLOBS,
    GW_PATTERN_MAZE,
    GW_PATTERN_SNAKE, /* one corridor to and fro, for the longest walk */
    GW_PATTERN_SPIRAL,
    GW_PATTERN_COMB,
    GW_PATTERN_CHEQUERS,
    GW_PATTERN_OPEN,   /* for the deepest recursion, and the fullest queue */
    GW_PATTERN_CLOSED, /* where nothing can be reached */
    GW_N_PATTERNS
} GwPattern;

/* Draws over all of an empty case, and puts its pieces down. It may break the contest's promises. */
void gw_terrain_draw(GwCase *test_case, GwPattern pattern, GRand *random);

/* Turns about so many cells in a hundred into the first tile. */
void gw_terrain_thin(GwCase *test_case, int percent, GRand *random);
