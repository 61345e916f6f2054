/* Variables that hold one place: the one that the search took, and the neighbour that it is looking at. */
#pragma once

#include "core/inside/queues.h"

/* Where a place's numbers are: in one variable from a position on, or in two. -1 stands for no variable. */
typedef struct {
    int variables[2], position;
} GwHolder;

typedef struct {
    GwHolder holder;
    GwNaming naming;
    GArray *sightings; /* of GwSighting: each time that it became another place */
} GwTrack;

/*
 * The table or the queue may be NULL. A track that is not found has no sightings. With `other`, the tracks
 * come filled in as they are in that recording, and are only followed.
 */
void gw_find_tracks(const GwGround *ground, const GwTable *table, const GwQueue *queue,
                    const GwRecording *other, GwTrack *here, GwTrack *next);

/* The place that was taken last. A search stands on its start until it takes another. */
GwPoint gw_track_here(const GwGround *ground, const GwTrack *here, int step);

/*
 * The place from which one was come to. A recursion marks a place once it stands on it, so there this is the
 * one before.
 */
GwPoint gw_track_parent(const GwGround *ground, const GwTrack *here, GwSighting arrival);
