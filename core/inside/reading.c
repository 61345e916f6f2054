#include "core/inside/reading.h"

static char *label_of(const GwRecording *recording, const int *variables)
{
    const char *second = variables[1] >= 0 ? gw_recording_variable(recording, variables[1])->name : NULL;
    return g_strjoin(", ", gw_recording_variable(recording, variables[0])->name, second, NULL);
}

static char *label_of_store(const GwReading *self, GwStoreKind kind, gconstpointer store)
{
    return label_of(self->ground.recording, kind == GW_STORE_TABLE
                                                ? (const int[]){((const GwTable *)store)->variable, -1}
                                                : ((const GwQueue *)store)->variables);
}

/* Moves the chosen one to the front, and labels them all. Returns the first, or NULL. */
static gconstpointer choose(GwReading *self, GwStoreKind kind, GPtrArray *stores, const char *chosen)
{
    g_autoptr(GPtrArray) labels = g_ptr_array_new();
    for (guint i = 0; i < stores->len; i++) {
        char *label = label_of_store(self, kind, stores->pdata[i]);
        /* A function's parameter and its caller's variable are often one thing, under one name. */
        if (g_ptr_array_find_with_equal_func(labels, label, g_str_equal, NULL)) {
            g_free(label);
        } else if (g_strcmp0(label, chosen) == 0) {
            g_ptr_array_insert(labels, 0, label);
            g_ptr_array_insert(stores, 0, g_ptr_array_steal_index(stores, i));
        } else {
            g_ptr_array_add(labels, label);
        }
    }
    g_ptr_array_add(labels, NULL);
    self->labels[kind] = (GStrv)g_ptr_array_steal(labels, NULL);
    return stores->len > 0 ? stores->pdata[0] : NULL;
}

GwReading *gw_reading_new(GwRecording *recording, const GwScenario *input, int case_index,
                          GwStoreChoice choice)
{
    GwRecording *other = recording->example.recording;
    g_autoptr(GwReading) known =
        other != NULL ? gw_reading_new(other, recording->example.input, 0, choice) : NULL;
    if (known != NULL && known->table == NULL && known->queue == NULL &&
        gw_ground_has_terrain(&known->ground)) {
        g_clear_pointer(&known, gw_reading_free);
        other = NULL;
    }
    GwReading *self = g_new0(GwReading, 1);
    self->ground = gw_ground(recording, input, case_index);
    const GwGround *ground = &self->ground;
    self->tables = known != NULL ? gw_follow_tables(ground, other, known->tables) : gw_find_tables(ground);
    self->table = choose(self, GW_STORE_TABLE, self->tables, choice.labels[GW_STORE_TABLE]);
    self->queues =
        known != NULL ? gw_follow_queues(ground, other, known->queues) : gw_find_queues(ground, self->table);
    self->queue = choose(self, GW_STORE_QUEUE, self->queues, choice.labels[GW_STORE_QUEUE]);
    if (known != NULL) {
        self->here = known->here;
        self->next = known->next;
    }
    gw_find_tracks(ground, self->table, self->queue, other, &self->here, &self->next);
    for (int i = 1; i < (int)self->here.sightings->len && self->queue == NULL; i++)
        self->is_recursive |= gw_recording_step(recording, gw_sighting(self->here.sightings, i).step)->depth >
                              gw_recording_step(recording, gw_sighting(self->here.sightings, 0).step)->depth;
    return self;
}

void gw_reading_free(GwReading *reading)
{
    for (int kind = 0; kind < GW_N_STORES; kind++)
        g_strfreev(reading->labels[kind]);
    g_array_unref(reading->here.sightings);
    g_array_unref(reading->next.sightings);
    g_ptr_array_unref(reading->queues);
    g_ptr_array_unref(reading->tables);
    gw_ground_clear(&reading->ground);
    g_free(reading);
}

GwRange gw_reading_steps(const GwReading *reading)
{
    return reading->ground.steps;
}

const char *const *gw_reading_choices(const GwReading *reading, GwStoreKind kind)
{
    return (const char *const *)reading->labels[kind];
}

gboolean gw_reading_shows(const GwReading *reading, int variable)
{
    const GwQueue *queue = reading->queue;
    return (reading->table != NULL && reading->table->variable == variable) ||
           (queue != NULL && (queue->variables[0] == variable || queue->variables[1] == variable));
}

/* Of GwPoint: the places of the calls that wait for this one to return, the innermost first. */
static GArray *list_open_calls(const GwReading *reading, int step)
{
    const GwRecording *recording = reading->ground.recording;
    const GArray *takes = reading->here.sightings;
    GArray *places = g_array_new(FALSE, FALSE, sizeof(GwPoint));
    int depth = gw_recording_step(recording, step)->depth;
    for (int i = gw_sighting_before(takes, step); i >= 0 && reading->is_recursive; i--) {
        const GwSighting take = gw_sighting(takes, i);
        if (gw_recording_step(recording, take.step)->depth < depth) {
            depth = gw_recording_step(recording, take.step)->depth;
            g_array_append_val(places, take.point);
        }
    }
    return places;
}

GwMoment gw_reading_moment(const GwReading *reading, int step)
{
    const GwGround *ground = &reading->ground;
    const GwSighting here =
        gw_sighting(reading->here.sightings, gw_sighting_before(reading->here.sightings, step));
    const GwSighting next =
        gw_sighting(reading->next.sightings, gw_sighting_before(reading->next.sightings, step));
    const GwPoint taken =
        MAX(here.step, next.step) >= 0 ? gw_track_here(ground, &reading->here, step) : GW_NOWHERE;
    return (GwMoment){
        .here = taken,
        .next = next.step >= here.step && !gw_point_equal(next.point, taken) ? next.point : GW_NOWHERE,
        .table = reading->table != NULL ? gw_table_entries(ground, reading->table, step)
                                        : g_array_new(FALSE, FALSE, sizeof(GwEntry)),
        .queue = reading->queue != NULL ? gw_queue_members(ground, reading->queue, step, taken)
                                        : list_open_calls(reading, step),
    };
}

void gw_moment_clear(GwMoment *moment)
{
    g_clear_pointer(&moment->table, g_array_unref);
    g_clear_pointer(&moment->queue, g_array_unref);
}

int gw_reading_stride(const GwReading *reading, int step, GwStride stride, int direction)
{
    const GwRange steps = reading->ground.steps;
    /* Where a track was not found, what the search wrote is the nearest thing. */
    const GArray *stops = stride == GW_STRIDE_PLACE ? reading->here.sightings : reading->next.sightings;
    if (stops->len == 0 && reading->table != NULL)
        stops = reading->table->marks;
    if (stride == GW_STRIDE_LINE || stops->len == 0)
        return CLAMP(step + direction, steps.min, steps.max);
    const int stop = gw_sighting(stops, direction > 0 ? gw_sighting_before(stops, step) + 1
                                                      : gw_sighting_before(stops, step - 1))
                         .step;
    return stop >= 0 ? stop : direction > 0 ? steps.max : steps.min;
}

int gw_reading_find_write(const GwReading *reading, GwPoint point, int step)
{
    const GArray *writes = reading->table != NULL   ? reading->table->marks
                           : reading->queue != NULL ? reading->queue->gains
                                                    : NULL;
    int found = -1;
    for (int i = 0; writes != NULL && i < (int)writes->len; i++) {
        const GwSighting write = gw_sighting(writes, i);
        if (gw_point_equal(write.point, point) && (write.step <= step || found < 0))
            found = write.step;
    }
    return found;
}
