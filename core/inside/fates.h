/* What became of each place in a recorded search, and which line decided that. */
#pragma once

#include "core/inside/reading.h"

/* Steps are -1 for never. */
typedef struct {
    int marked, queued, taken; /* first */
    int times_queued;
    GwPoint parent; /* GW_NOWHERE if it cannot be told */
    int depth;      /* in the program's own tree; -1 likewise */
} GwFate;

/* Of GwSighting: the queue's gains, or else the table's marks. */
const GArray *gw_arrivals(const GwReading *reading);
/* Whether the program starts its search there, and does not come from another place. */
gboolean gw_arrival_is_start(const GwReading *reading, GwSighting arrival);

/* From points to GwFate. */
GHashTable *gw_fates_new(const GwReading *reading);
GwFate gw_fate_of(GHashTable *fates, GwPoint point);

/* The first step at which the search had the place at all; or -1. */
int gw_fate_reached(GwFate fate);

/* The steps about one place that was taken, or about one neighbour: from a sighting until the next. */
GwRange gw_turn_around(const GwReading *reading, int step);
GwRange gw_look_around(const GwReading *reading, int step);

/* The last step among these whose line is a test; or -1. */
int gw_find_test(const GwRecording *recording, GwRange steps);

/*
 * For a look or a turn that came to nothing: the last step that it shares with one that added a place, which
 * is the test that sent it the other way. If none added a place, its own last test. -1 if there is none.
 */
int gw_find_parting(const GwReading *reading, GwRange steps, GwRange (*around)(const GwReading *, int));
