/*
 * The queue's stories: a breadth-first search as a student writes it. The search is run once, and any step
 * follows from the order in which places were added and taken.
 */
#pragma once

#include "core/model/result.h"

/* What one step is: a place taken, a neighbour tried, or all the places at one depth. */
typedef enum { GW_GRAIN_TURN, GW_GRAIN_NEIGHBOUR, GW_GRAIN_RING, GW_N_GRAINS } GwGrain;

typedef enum {
    GW_QUEUE_STARTS,
    GW_QUEUE_TAKES,
    GW_QUEUE_FINDS, /* takes a goal, and so ends */
    GW_QUEUE_REFUSES,
    GW_QUEUE_YIELDS, /* to a rival that is there first */
    GW_QUEUE_HAS_SEEN,
    GW_QUEUE_ADDS_IN_FRONT,
    GW_QUEUE_ADDS,
    GW_QUEUE_ENDS,
    GW_N_QUEUE_DEEDS
} GwQueueDeed;

static inline gboolean gw_queue_deed_adds(GwQueueDeed deed)
{
    return deed == GW_QUEUE_ADDS || deed == GW_QUEUE_ADDS_IN_FRONT;
}

typedef struct {
    GwPoint point;
    int place;           /* with a refusal, there may be no such place */
    const char *refusal; /* N_(); NULL if the move is allowed */
    gboolean is_free;    /* the move costs nothing */
    gboolean is_late;    /* the refusal is a rival's doing */
} GwNeighbour;

typedef struct {
    const char *text; /* N_(); NULL for a line that this search lacks */
    int indent;
    GwQueueDeed deed; /* that it does; GW_N_QUEUE_DEEDS for the head of a loop */
} GwCodeLine;

enum { GW_MOST_CODE_LINES = 12 };

struct GwGraph {
    int n_places; /* 0 if there are too many to tell of */
    int n_states; /* so many places in a row are at each point */
    int n_neighbours;
    gboolean finds_regions; /* so the starts are queued one at a time, whenever the queue runs out */
    gboolean (*is_start)(const GwResult *result, int place);
    gboolean (*is_goal)(const GwResult *result, int place); /* may be NULL */
    GwPoint (*point)(const GwResult *result, int place);
    GwNeighbour (*neighbour)(const GwResult *result, int place, int index);
    GwPhrase (*name)(const GwResult *result, int place);
    /* May be NULL, or when another search comes to the point; -1 for never. */
    int (*rival_at)(const GwResult *result, GwPoint point);
    GwCodeLine code[GW_MOST_CODE_LINES];
    char *(*caption)(const GwResult *result, int step); /* but for the coarse steps */

    /* The rest is for reading a user's program. */
    gboolean only_reaches;   /* distances are no part of the answer */
    gboolean is_one_of_many; /* a right program's search need not be like this one */
    /* The place that the answer, or this word of it, is about. May be GW_NOWHERE. */
    GwPoint (*asked)(const GwResult *result, int focus);
    /* May be NULL, or whether any right search might make this move; with no `from`, start there. */
    gboolean (*could_go)(const GwResult *result, GwPoint from, GwPoint to);
};

/* A place as it was put in the queue. A free move may find a cheaper way to it, and put it there again. */
typedef struct {
    int place, parent; /* a start has -1 */
    int mark;          /* its distance; or its region, from 1 */
    int turn;          /* that takes it */
    int earlier;       /* the place's entry before this one; or -1 */
} GwQueueEntry;

typedef struct {
    int entry;
    int added_before; /* how many entries there were when it came */
    int ring, starts; /* how often by then the depth has grown, and the queue has been started */
} GwQueueTurn;

/* The story's telling. */
typedef struct {
    GwGraph graph;
    GwQueueEntry *entries; /* as they are added */
    GwQueueTurn *turns;    /* one for each entry, the front of the queue first */
    int *latest;           /* for each place, its last entry; or -1 */
    int count;
    int n_turns; /* that come before a goal's */
} GwQueueSearch;

GwQueueSearch *gw_queue_search(const GwResult *result, GwGraph graph);
gpointer gw_queue_prepare(const GwResult *result);
void gw_queue_search_free(gpointer search);

/* The place's last among the first so many entries; NULL if it has none. */
const GwQueueEntry *gw_queue_entry(const GwQueueSearch *search, int place, int added);

/* The queue holds those of the first `added` entries that the first `taken` turns have not taken. */
typedef struct {
    GwQueueDeed deed;
    int taken, added;
    int place; /* the last that was taken, or the one that starts; after several, or at the end, -1 */
    int index; /* of the neighbour */
    GwNeighbour neighbour;        /* its point is GW_NOWHERE if the step has none */
    int newly_taken, newly_added; /* the first is set only by a step that is coarser than a neighbour */
} GwQueueStep;

/* The entry that waits so far from the front. */
int gw_queue_waiting(const GwQueueSearch *search, GwQueueStep step, int index);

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
