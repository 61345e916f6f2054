/*
 * The queue's stories: a breadth-first search as a student writes it. The search is run once, and any step
 * follows from the order of the places.
 */
#pragma once

#include "core/model/result.h"

/* What one step is: a place taken, a neighbour tried, or all the places at one depth. */
typedef enum { GW_GRAIN_TURN, GW_GRAIN_NEIGHBOUR, GW_GRAIN_RING, GW_N_GRAINS } GwGrain;

/* In the order of a search's lines of pseudocode. */
typedef enum {
    GW_QUEUE_STARTS,
    GW_QUEUE_TAKES,
    GW_QUEUE_FINDS, /* takes the goal, and so ends */
    GW_QUEUE_REFUSES,
    GW_QUEUE_HAS_SEEN,
    GW_QUEUE_ADDS,
    GW_QUEUE_ENDS,
    GW_N_QUEUE_DEEDS
} GwQueueDeed;

typedef struct {
    GwPoint point;
    int place;
    gboolean is_allowed; /* if not, there may be no such place */
} GwNeighbour;

typedef struct {
    const char *text; /* N_() */
    int indent;
    GwQueueDeed deed; /* that it does; GW_N_QUEUE_DEEDS for the head of a loop */
} GwCodeLine;

struct GwGraph {
    int n_places;                  /* 0 if there are too many to tell of */
    int n_neighbours, start, goal; /* the goal may be -1 */
    GwPoint (*point)(const GwResult *result, int place);
    GwNeighbour (*neighbour)(const GwResult *result, int place, int index);
    GwPhrase (*name)(const GwResult *result, int place);
    const char *refusal;                                /* N_(): why a neighbour may not be allowed */
    const GwCodeLine *code;                             /* ends with an empty line */
    char *(*caption)(const GwResult *result, int step); /* but for the coarse steps */
};

/* The story's telling. */
typedef struct {
    GwGraph graph;
    int *order;                 /* the places, as they are added */
    int *turn, *depth, *parent; /* for each place; its turn is its index in the order, or G_MAXINT */
    int *added_before;          /* for each turn, how many places had been added when it came */
    int count, turns;
} GwQueueSearch;

GwQueueSearch *gw_queue_search(const GwResult *result, GwGraph graph);
gpointer gw_queue_prepare(const GwResult *result);
void gw_queue_search_free(gpointer search);

/* The queue is order[taken] to order[added - 1]. */
typedef struct {
    GwQueueDeed deed;
    int taken, added;
    int place; /* the last that was taken; at the start, the first; after several, or at the end, -1 */
    int index; /* of the neighbour */
    GwNeighbour neighbour;        /* its point is GW_NOWHERE if the step has none */
    int newly_taken, newly_added; /* by a step that is coarser than a neighbour */
} GwQueueStep;

int gw_queue_count_steps(const GwResult *result);
GwQueueStep gw_queue_step(const GwResult *result, int step);
char *gw_queue_caption(const GwResult *result, int step);

/* The stories of a problem that has a graph, indexed by grain. */
#define GW_QUEUE_STORIES(if_empty_)                                                                         \
    {                                                                                                       \
        [GW_GRAIN_TURN] = GW_QUEUE_STORY("queue-turns", N_("The queue"), GW_GRAIN_TURN, if_empty_),         \
        [GW_GRAIN_NEIGHBOUR] = GW_QUEUE_STORY("queue", N_("Queue by move"), GW_GRAIN_NEIGHBOUR, if_empty_), \
        [GW_GRAIN_RING] = GW_QUEUE_STORY("queue-rings", N_("Queue by ring"), GW_GRAIN_RING, if_empty_)      \
    }
#define GW_QUEUE_STORY(keyword_, name_, grain, if_empty_)                                                  \
    {                                                                                                      \
        .keyword = (keyword_), .name = (name_), .prepare = gw_queue_prepare, .free = gw_queue_search_free, \
        .count_steps = gw_queue_count_steps, .caption = gw_queue_caption, .if_empty = (if_empty_),         \
        .variant = (grain)                                                                                 \
    }
