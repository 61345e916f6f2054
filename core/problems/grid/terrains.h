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

/* How many cells get each special tile, such as fire. Any but the first also leaves little else to chance. */
typedef enum {
    GW_CROWD_ANY,
    GW_CROWD_ONE, /* in the first corner, with the pieces at the two ends, for the longest search */
    GW_CROWD_MANY,
} GwCrowd;

/* Draws over all of an empty case, and puts its pieces down. It may break the contest's promises. */
void gw_terrain_draw(GwCase *test_case, GwPattern pattern, GwCrowd crowd, GRand *random);

/* Draws a maze from the first corner, in which these moves have just one route to any cell. The pieces stay.
 */
void gw_terrain_dig(GwCase *test_case, const GwPoint *moves, int n_moves, GRand *random);

/* Turns about so many cells in a hundred into the first tile. */
void gw_terrain_thin(GwCase *test_case, int percent, GRand *random);
