/*
 * A recording, read as a search of one case: which variables are its table and its queue, and which the place
 * that it took and the neighbour that it is looking at. They are told by what they hold, never by their
 * names, and any of them may not be found. A reading never changes.
 */
#pragma once

#include "core/inside/tracks.h"

typedef enum { GW_STORE_TABLE, GW_STORE_QUEUE, GW_N_STORES } GwStoreKind;

/* For each kind, the label of the variable that the user chose. With NULL or an unknown one, the best fit. */
typedef struct {
    const char *labels[GW_N_STORES];
} GwStoreChoice;

typedef struct {
    GwGround ground;
    GPtrArray *tables, *queues; /* all that could be one, with the one in use first */
    const GwTable *table;       /* these two may be NULL */
    const GwQueue *queue;
    GwTrack here, next;    /* with no sightings if they are not found */
    gboolean is_recursive; /* so its open calls stand in for a queue */
    GStrv labels[GW_N_STORES];
} GwReading;

/*
 * The recording is of a run on `input`, whose cases are all finished. For a problem with no graph, or a case
 * that is too large for it, nothing is found.
 */
GwReading *gw_reading_new(GwRecording *recording, const GwScenario *input, int case_index,
                          GwStoreChoice choice);
void gw_reading_free(GwReading *reading);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwReading, gw_reading_free)

/* The steps that are about this case. The range is empty if the program never came to it. */
GwRange gw_reading_steps(const GwReading *reading);

/* The labels of all that could be one, such as "dist" or "qx, qy". The one in use is first. Ends with NULL.
 */
const char *const *gw_reading_choices(const GwReading *reading, GwStoreKind kind);

/* Whether the board shows this variable, so that a list of the others can leave it out. */
gboolean gw_reading_shows(const GwReading *reading, int variable);

/* How things stand once a step has run. */
typedef struct {
    GwPoint here, next; /* GW_NOWHERE if there is none; either may be off the board */
    GArray *table;      /* of GwEntry */
    GArray *queue;      /* of GwPoint, the front first */
} GwMoment;

GwMoment gw_reading_moment(const GwReading *reading, int step);
void gw_moment_clear(GwMoment *moment);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GwMoment, gw_moment_clear)

typedef enum { GW_STRIDE_LINE, GW_STRIDE_NEIGHBOUR, GW_STRIDE_PLACE } GwStride;

/* The nearest such step in a direction, 1 or -1; or else the case's last or first. */
int gw_reading_stride(const GwReading *reading, int step, GwStride stride, int direction);

/* The step that wrote what the table has for a place at this step; or else its next write; or -1. */
int gw_reading_find_write(const GwReading *reading, GwPoint point, int step);
