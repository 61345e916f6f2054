#include "core/inside/fates.h"

#define A_TEST "\\b(if|elif|while)\\b"

enum { MOST_COMPARED = 200, LONGEST_LOOK = 8 };

static const GwFate unknown = {-1, -1, -1, 0, {G_MININT32, G_MININT32}, -1};

GwFate gw_fate_of(GHashTable *fates, GwPoint point)
{
    const GwFate *fate = gw_point_map_get(fates, point);
    return fate != NULL ? *fate : unknown;
}

static GwFate *open_fate(GHashTable *fates, GwPoint point)
{
    if (gw_point_map_get(fates, point) == NULL)
        gw_point_map_add(fates, point, g_memdup2(&unknown, sizeof unknown));
    return gw_point_map_get(fates, point);
}

const GArray *gw_arrivals(const GwReading *reading)
{
    return reading->queue != NULL ? reading->queue->gains : reading->table->marks;
}

gboolean gw_arrival_is_start(const GwReading *reading, GwSighting arrival)
{
    const GwGround *ground = &reading->ground;
    if (!ground->right->graph.finds_regions)
        return gw_ground_is_start(ground, arrival.point);
    /* The scan starts each region as it did the first, and with no look at it as a neighbour. */
    const GwStep *first = gw_recording_step(ground->recording, gw_sighting(gw_arrivals(reading), 0).step);
    const GwStep *own = gw_recording_step(ground->recording, arrival.step);
    const GwSighting look =
        gw_sighting(reading->next.sightings, gw_sighting_before(reading->next.sightings, arrival.step));
    return gw_source_line_equal(own->line, first->line) && own->depth == first->depth &&
           !(gw_point_equal(look.point, arrival.point) && arrival.step - look.step <= LONGEST_LOOK &&
             !reading->is_recursive);
}

GHashTable *gw_fates_new(const GwReading *reading)
{
    const GwGround *ground = &reading->ground;
    GHashTable *fates = gw_point_map_new(g_free);
    const GArray *arrivals = gw_arrivals(reading);
    /* The start's marks may be zeros written over zeros, which no recording shows. */
    const int opening = gw_point_equal(gw_sighting(arrivals, 0).point, ground->start)
                            ? gw_sighting(arrivals, 0).step
                            : ground->steps.min;
    if (!ground->right->graph.finds_regions && gw_point_exists(ground->start))
        *open_fate(fates, ground->start) = (GwFate){opening, opening, opening, 0, GW_NOWHERE, 0};
    for (int i = 0; i < (int)arrivals->len; i++) {
        const GwSighting arrival = gw_sighting(arrivals, i);
        GwFate *fate = open_fate(fates, arrival.point);
        fate->times_queued++;
        if (fate->queued >= 0)
            continue;
        fate->queued = arrival.step;
        if (gw_arrival_is_start(reading, arrival)) {
            fate->depth = 0;
            continue;
        }
        /* What is queued along with the starts, before any look, came from nowhere. */
        const gboolean is_too_early =
            gw_ground_has_terrain(ground) && arrival.step < gw_sighting(reading->next.sightings, 0).step;
        if (!is_too_early && (reading->here.sightings->len > 0 || reading->next.sightings->len > 0))
            fate->parent = gw_track_parent(ground, &reading->here, arrival);
        const int above = !ground->right->graph.finds_regions && gw_ground_is_start(ground, fate->parent)
                              ? 0
                              : gw_fate_of(fates, fate->parent).depth;
        fate->depth = above >= 0 ? above + 1 : -1;
    }
    for (int i = reading->table != NULL ? (int)reading->table->marks->len : 0; i-- > 0;)
        open_fate(fates, gw_sighting(reading->table->marks, i).point)->marked =
            gw_sighting(reading->table->marks, i).step;
    for (int i = (int)reading->here.sightings->len; i-- > 0;) {
        const GwSighting take = gw_sighting(reading->here.sightings, i);
        if (!gw_point_equal(take.point, ground->start) || i == 0 || ground->right->graph.finds_regions)
            open_fate(fates, take.point)->taken = take.step;
    }
    return fates;
}

int gw_fate_reached(GwFate fate)
{
    const guint first = MIN(MIN((guint)fate.marked, (guint)fate.queued), (guint)fate.taken);
    return first <= G_MAXINT ? (int)first : -1;
}

static GwRange between_sightings(const GArray *sightings, GwRange within, int step)
{
    const int index = gw_sighting_before(sightings, step);
    const int following = gw_sighting(sightings, index + 1).step;
    return gw_range_overlap(
        within, (GwRange){gw_sighting(sightings, index).step, following >= 0 ? following - 1 : G_MAXINT32});
}

GwRange gw_turn_around(const GwReading *reading, int step)
{
    return between_sightings(reading->here.sightings, reading->ground.steps, step);
}

GwRange gw_look_around(const GwReading *reading, int step)
{
    /* In a recursion, a look goes on into the call that it makes. */
    return between_sightings(reading->next.sightings,
                             reading->queue != NULL ? gw_turn_around(reading, step) : reading->ground.steps,
                             step);
}

int gw_find_test(const GwRecording *recording, GwRange steps)
{
    for (int step = steps.max; step >= MAX(steps.min, steps.max - MOST_COMPARED); step--)
        if (gw_source_line_matches(gw_recording_step(recording, step)->line, A_TEST))
            return step;
    return -1;
}

static gboolean run_one_line(const GwRecording *recording, int a, int b)
{
    return gw_source_line_equal(gw_recording_step(recording, a)->line, gw_recording_step(recording, b)->line);
}

/* A sighting is on the line of whichever coordinate changed last, so one look may start a line before
 * another. */
static int last_shared(const GwRecording *recording, GwRange own, GwRange other)
{
    for (int lead = 0; lead < 3; lead++) {
        int step = own.min + (lead == 1);
        int twin = other.min + (lead == 2);
        if (step > own.max || twin > other.max || !run_one_line(recording, step, twin))
            continue;
        while (step < own.max && twin < other.max && run_one_line(recording, step + 1, twin + 1)) {
            step++;
            twin++;
        }
        return twin < other.max ? step : -1;
    }
    return -1;
}

int gw_find_parting(const GwReading *reading, GwRange steps, GwRange (*around)(const GwReading *, int))
{
    const GwRecording *recording = reading->ground.recording;
    const GArray *arrivals = gw_arrivals(reading);
    int parting = -1;
    for (int i = 0; i < MIN((int)arrivals->len, MOST_COMPARED); i++) {
        const GwSighting arrival = gw_sighting(arrivals, i);
        const GwRange worked = {around(reading, arrival.step).min, arrival.step};
        const int shared = gw_arrival_is_start(reading, arrival) ? -1 : last_shared(recording, steps, worked);
        parting = MAX(parting, shared);
    }
    if (parting >= 0)
        return parting;
    /* A look is over once it comes back to a line before its first. */
    int end = steps.min;
    const GwStep *first = gw_recording_step(recording, steps.min);
    while (end < steps.max && (gw_recording_step(recording, end + 1)->depth > first->depth ||
                               gw_recording_step(recording, end + 1)->line.number > first->line.number))
        end++;
    return gw_find_test(recording, (GwRange){steps.min, end});
}
