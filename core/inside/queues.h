/* Variables that could be a search's queue: a sequence of places that gains one at a time. */
#pragma once

#include "core/inside/tables.h"

typedef struct {
    int variables[2]; /* the second is -1, unless two run side by side */
    int width;        /* how many of the first one's items make one member */
    int position;     /* where the place starts among a member's numbers */
    GwNaming naming;
    int likeness;

    GArray *gains;   /* of GwSighting */
    GArray *indexes; /* of int: which member each gain was then */
    GArray *losses;  /* of int, the steps; none if the program only moves its head along */
} GwQueue;

/* Of GwQueue, the likeliest first. The table may be NULL. */
GPtrArray *gw_find_queues(const GwGround *ground, const GwTable *table);
/* The same for queues that are known from a recording of another case. */
GPtrArray *gw_follow_queues(const GwGround *ground, const GwRecording *other, const GPtrArray *known);

/* Of GwPoint: those that wait once a step has run. `here` tells how far the head of an array has come. */
GArray *gw_queue_members(const GwGround *ground, const GwQueue *queue, int step, GwPoint here);
