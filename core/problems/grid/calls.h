/*
 * A call that a problem file made: one search, or one finding of regions. The file's rules are a table by
 * now, so running it needs no Lua. What it found can be dropped, and found again.
 */
#pragma once

#include "core/base/cancel.h"
#include "core/model/case.h"

enum { GW_MOST_MOVES = 24, GW_LONGEST_MOVE = 4, GW_MOST_NODES = 64000000, GW_REFUSED = -1 };

/* A terrain with a border of a tile that no step enters, so that no move needs a test of its own. */
typedef struct {
    const GwCase *test_case;
    int stride, area;
    guint8 *tiles;
} GwMap;

GwMap gw_map(const GwCase *test_case);

static inline int gw_map_index(const GwMap *map, GwPoint cell)
{
    const int shift = GW_LONGEST_MOVE - map->test_case->problem->board.first;
    return (cell.y + shift) * map->stride + cell.x + shift;
}

static inline GwPoint gw_map_cell(const GwMap *map, int index)
{
    const int shift = GW_LONGEST_MOVE - map->test_case->problem->board.first;
    return (GwPoint){index % map->stride - shift, index / map->stride - shift};
}

/* Of int that are not negative, the smallest first. */
void gw_sort_ints(GArray *list);

/* Some of a board's cells. */
typedef struct {
    guint8 tiles[GW_MAX_TILES + 1]; /* TRUE for those whose cells all belong */
    gboolean has_tiles, has_edge;
    GArray *places; /* of GwPoint */
} GwCells;

gboolean gw_cells_hold(const GwCells *cells, const GwCase *test_case, GwPoint cell);
/* Their indices in the map, row by row and each once. */
GArray *gw_cells_list(const GwCells *cells, const GwMap *map);

typedef struct {
    GwPoint cell;
    int state;
} GwNode;

/* What the file last asked a search about its goal. */
typedef enum { GW_AIM_NONE, GW_AIM_NEAREST, GW_AIM_ALL, GW_AIM_FARTHEST } GwAim;

typedef struct GwCall GwCall;

struct GwCall {
    const GwMap *map;
    gboolean finds_regions;
    char *name, *state_name; /* untranslated; either may be NULL */
    gboolean has_value;      /* that goes with the name, as a water level does */
    int value;
    gboolean floods; /* what is in no region is under water */

    GwPoint moves[GW_MOST_MOVES];
    int n_moves, n_states;
    /* By the tile that is left, the state, the move and the tile that is entered: GW_REFUSED, or twice the
     * new state plus the cost. A stride is 0 for what makes no difference. */
    gint16 *steps;
    int here_stride, state_stride, move_stride;
    gboolean has_free_steps;
    GwCells sources; /* for regions, all the cells that are in one */
    GwCall *rival;   /* may be NULL, or a search of one state that this one must come to a cell before */

    GwAim aim;
    GwCells goal;
    GwPoint end; /* the cell whose distance was the answer; or GW_NOWHERE */
    int missed;  /* the goal's cells that count against it, since they are never reached */

    /* What it found. A node's index is its cell's in the map, times the states, plus its state. */
    gint32
        *values; /* for each node: 0 if it is not reached; else its distance plus 1, or its region from 1 */
    gint32 *parents; /* if routes were wanted: the node that each was reached from; a source has itself */
    gboolean is_partial;
    int highest;   /* of the values */
    GArray *sizes; /* of int, for each region in the order of its first cell */
};

void gw_call_free(GwCall *call);
void gw_call_forget(GwCall *call);

/* As most searches are: to the four sides at a cost of 1, by the entered tile alone, in one state or two that
 * never merge, and with no rival or one that moves alike. Without routes, these have a quicker way. */
gboolean gw_call_is_plain(const GwCall *call);

/* Its rival must have been run, unless it takes that way. It need find no more than the distance of `until`,
 * which may be GW_NOWHERE. */
void gw_call_run(GwCall *call, GwPoint until, gboolean keeps_routes, const GwCancel *cancel);

typedef struct {
    GwNode to; /* its cell may be off the board */
    int cost;  /* GW_REFUSED if the table or the edge forbids it. The rival has no say here */
} GwCallStep;

GwCallStep gw_call_step(const GwCall *call, GwNode from, int move);

static inline gint32 *gw_call_slot(const GwCall *call, GwNode node)
{
    return &call->values[gw_map_index(call->map, node.cell) * call->n_states + node.state];
}

/* A distance, or a region from 0; -1 if there is none. The second is the least of all the states'. */
static inline int gw_call_value(const GwCall *call, GwNode node)
{
    return *gw_call_slot(call, node) - 1;
}

static inline int gw_call_best_at(const GwCall *call, int index)
{
    guint best = G_MAXUINT;
    for (int state = 0; state < call->n_states; state++)
        best = MIN(best, (guint)call->values[index * call->n_states + state] - 1U);
    return (int)best;
}

static inline int gw_call_best(const GwCall *call, GwPoint cell)
{
    return gw_call_best_at(call, gw_map_index(call->map, cell));
}

/* Its number of cells; 0 if there is no region. */
int gw_call_largest_region(const GwCall *call);

/* Of GwNode, from a source to a cell that was reached. Routes must have been kept. */
GArray *gw_call_route(const GwCall *call, GwPoint cell);

/* Translated: "fire", "water level: 4", "walls broken: 1". With a state of -1, it is about all of them. */
GwPhrase gw_call_title(const GwCall *call, int state);
