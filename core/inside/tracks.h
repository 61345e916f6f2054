/* Variables that hold one place: the one that the search took, and the neighbour that it is looking at. */
#pragma once

#include "core/inside/queues.h"

typedef struct {
    int variables[2];  /* -1 where there is none */
    GArray *sightings; /* of GwSighting: each time that it became another place */
} GwTrack;

/* The table or the queue may be NULL. A track that is not found has no sightings. */
void gw_find_tracks(const GwGround *ground, const GwTable *table, const GwQueue *queue, GwTrack *here,
                    GwTrack *next);

/* The place that was taken last. A search stands on its start until it takes another. */
GwPoint gw_track_here(const GwGround *ground, const GwTrack *here, int step);

/*
 * The place from which one was come to. A recursion marks a place once it stands on it, so there this is the
 * one before.
 */
GwPoint gw_track_parent(const GwGround *ground, const GwTrack *here, GwSighting arrival);
