#include "core/inside/tracks.h"

/* Two coordinates are set within so many steps of each other. The first steps of a search tell all. */
enum { ONE_DEED = 2, LONGEST_TAKING = 6, MOST_WEIGHED = 200, MOST_SEARCHED_STEPS = 4000 };

typedef struct {
    int step, count;
    gint64 numbers[2];
} Setting;

typedef struct {
    const GwGround *ground;
    const GwQueue *queue;
    GArray *arrivals;          /* the queue's gains, or else the table's marks */
    GHashTable *reached;       /* for each place, one more than the step of its first arrival */
    GHashTable *lines;         /* that run while the search does */
    int first_step, last_step; /* of those that are weighed */
    const GwTrack *here;
} Evidence;

typedef int (*Weigher)(const Evidence *evidence, const GArray *sightings);

GwPoint gw_track_here(const GwGround *ground, const GwTrack *here, int step)
{
    const int latest = gw_sighting_before(here->sightings, step);
    return latest >= 0 ? gw_sighting(here->sightings, latest).point : ground->start;
}

GwPoint gw_track_parent(const GwGround *ground, const GwTrack *here, GwSighting arrival)
{
    const GwSighting taken = gw_sighting(here->sightings, gw_sighting_before(here->sightings, arrival.step));
    return gw_track_here(ground, here,
                         gw_point_equal(taken.point, arrival.point) ? taken.step - 1 : arrival.step);
}

static const GwStep *step_of(const Evidence *evidence, int step)
{
    return gw_recording_step(evidence->ground->recording, step);
}

static GwMove move_to(const Evidence *evidence, const GwTrack *here, GwSighting arrival)
{
    const GwGround *ground = evidence->ground;
    const GwPoint from = evidence->queue != NULL ? gw_track_here(ground, here, arrival.step)
                                                 : gw_track_parent(ground, here, arrival);
    return gw_ground_move(ground, from, arrival.point);
}

static gboolean could_be_a_start(const Evidence *evidence, const GwTrack *here, GwSighting arrival)
{
    return gw_point_equal(arrival.point, evidence->ground->start) ||
           (gw_ground_could_start(evidence->ground, arrival.point) &&
            move_to(evidence, here, arrival) != GW_MOVE_ALLOWED);
}

static int weigh_as_here(const Evidence *evidence, const GArray *sightings)
{
    const GwGround *ground = evidence->ground;
    const GwTrack track = {.sightings = (GArray *)sightings};
    g_autoptr(GHashTable) taken = gw_point_map_new(NULL);
    const gboolean takes_each_once =
        evidence->queue != NULL && evidence->arrivals->len <= g_hash_table_size(evidence->reached);
    int weight = 0;
    for (int i = 0; i < MIN((int)sightings->len, MOST_WEIGHED); i++) {
        const GwSighting take = gw_sighting(sightings, i);
        const int arrived = GPOINTER_TO_INT(gw_point_map_get(evidence->reached, take.point)) - 1;
        /* With no queue, a search goes on from a place by a call, or by a set of the nearest. */
        const gboolean is_by_a_call =
            evidence->queue == NULL &&
            (step_of(evidence, take.step)->resumes ||
             step_of(evidence, take.step)->depth > step_of(evidence, MAX(take.step - 1, 0))->depth);
        const gboolean is_due =
            arrived >= 0 && (evidence->queue != NULL ? arrived < take.step
                                                     : is_by_a_call || (!ground->right->graph.only_reaches &&
                                                                        arrived < take.step - ONE_DEED));
        /* A flood fill often calls itself first, and asks where it is afterward. */
        if (!is_due)
            weight -= is_by_a_call && gw_ground_has_terrain(ground) ? 0 : 2;
        else
            weight += gw_point_map_add(taken, take.point, NULL) ? 2 : -takes_each_once;
    }
    for (int i = 0; weight > 0 && i < MIN((int)evidence->arrivals->len, MOST_WEIGHED); i++) {
        const GwSighting arrival = gw_sighting(evidence->arrivals, i);
        if (!could_be_a_start(evidence, &track, arrival))
            weight += 2 * ((int)move_to(evidence, &track, arrival) - 1);
    }
    return weight;
}

static int weigh_as_next(const Evidence *evidence, const GArray *sightings)
{
    const GwGround *ground = evidence->ground;
    int weight = 0;
    for (int i = 0; i < MIN((int)sightings->len, MOST_WEIGHED); i++) {
        const GwSighting look = gw_sighting(sightings, i);
        const GwPoint from = gw_track_here(ground, evidence->here, look.step);
        weight +=
            gw_ground_move(ground, from, look.point) != GW_MOVE_NONE ? 1 : -!gw_point_equal(from, look.point);
    }
    for (int i = 0; i < MIN((int)evidence->arrivals->len, MOST_WEIGHED); i++) {
        const GwSighting arrival = gw_sighting(evidence->arrivals, i);
        const GwPoint looked = gw_sighting(sightings, gw_sighting_before(sightings, arrival.step)).point;
        if (!could_be_a_start(evidence, evidence->here, arrival))
            weight += gw_point_equal(looked, arrival.point) ? 3 : -3;
    }
    return weight;
}

static gboolean holds(GwHolder holder, const GwRecording *recording, int step)
{
    const GwStep *ran = gw_recording_step(recording, step);
    for (int i = 0; i < ran->n_changes; i++) {
        const int variable = gw_step_change(recording, ran, i)->variable;
        if (variable == holder.variables[0] || variable == holder.variables[1])
            return TRUE;
    }
    return FALSE;
}

static Setting read_setting(const GwRecording *recording, GwHolder holder, int step)
{
    gint64 numbers[3] = {0};
    int count = 0;
    for (int i = 0; i < 2 && holder.variables[i] >= 0; i++)
        count += gw_value_numbers(gw_recording_latest(recording, holder.variables[i], step).value,
                                  numbers + count, holder.variables[1] >= 0 ? 1 : 3);
    return (Setting){step, count - holder.position, {numbers[holder.position], numbers[holder.position + 1]}};
}

/* Whether the other coordinate is set by one of the next lines, so that this is only half a place. */
static gboolean is_half_set(const GwRecording *recording, GwHolder holder, int step, int last)
{
    for (int i = 0; i < 2 && holder.variables[1] >= 0; i++) {
        const int other = holder.variables[i];
        if (gw_recording_latest(recording, other, step).step < step - ONE_DEED &&
            gw_recording_latest(recording, other, MIN(step + ONE_DEED, last)).step > step &&
            gw_recording_latest(recording, holder.variables[!i], MIN(step + ONE_DEED, last)).step == step)
            return TRUE;
    }
    return FALSE;
}

/* Of Setting. Lines outside the search are passed over, since they often use the same variables. */
static GArray *find_settings(const Evidence *evidence, GwHolder holder, int last)
{
    const GwRecording *recording = evidence->ground->recording;
    GArray *settings = g_array_new(FALSE, FALSE, sizeof(Setting));
    for (int step = evidence->first_step; step <= last; step++) {
        if (!holds(holder, recording, step) || is_half_set(recording, holder, step, last) ||
            !g_hash_table_contains(evidence->lines, GINT_TO_POINTER(step_of(evidence, step)->line.number)))
            continue;
        const Setting setting = read_setting(recording, holder, step);
        g_array_append_val(settings, setting);
    }
    return settings;
}

static GArray *sight(const GwGround *ground, const GArray *settings, GwNaming naming)
{
    GArray *sightings = g_array_new(FALSE, FALSE, sizeof(GwSighting));
    for (guint i = 0; i < settings->len; i++) {
        const Setting *setting = &g_array_index(settings, Setting, i);
        const GwPoint point = setting->count >= naming.n_numbers
                                  ? gw_ground_point(ground, naming, setting->numbers)
                                  : GW_NOWHERE;
        if (gw_point_exists(point))
            g_array_append_vals(sightings, &(GwSighting){setting->step, point}, 1);
    }
    return sightings;
}

static void add_holder(GArray *holders, GwHolder holder)
{
    for (guint i = 0; i < holders->len; i++)
        if (memcmp(&g_array_index(holders, GwHolder, i), &holder, sizeof holder) == 0)
            return;
    g_array_append_val(holders, holder);
}

/* Of GwHolder: each number, tuple and record that the search changes, and each two numbers that change
 * together. */
static GArray *find_holders(const Evidence *evidence)
{
    const GwRecording *recording = evidence->ground->recording;
    GArray *holders = g_array_new(FALSE, FALSE, sizeof(GwHolder));
    for (guint i = 0; i < recording->changes->len; i++) {
        const GwChange *change = &g_array_index(recording->changes, GwChange, i);
        gint64 numbers[5];
        const int count = change->step >= evidence->first_step && change->step <= evidence->last_step &&
                                  change->value.kind < GW_VALUE_SET
                              ? gw_value_numbers(change->value, numbers, G_N_ELEMENTS(numbers))
                              : 0;
        if (count == 0 || count == G_N_ELEMENTS(numbers) || change->value.kind == GW_VALUE_TRUTH ||
            (evidence->queue != NULL && change->variable == evidence->queue->variables[0]))
            continue;
        for (int position = 0; position < MIN(count, 2); position++)
            add_holder(holders, (GwHolder){{change->variable, -1}, position});
        for (guint k = i + 1; k < recording->changes->len && change->value.kind == GW_VALUE_INTEGER; k++) {
            const GwChange *other = &g_array_index(recording->changes, GwChange, k);
            if (other->step > change->step + ONE_DEED)
                break;
            if (other->value.kind == GW_VALUE_INTEGER && other->variable != change->variable &&
                gw_recording_variable(recording, other->variable)->function ==
                    gw_recording_variable(recording, change->variable)->function)
                add_holder(holders, (GwHolder){{change->variable, other->variable}});
        }
    }
    return holders;
}

static GwTrack find_best(const Evidence *evidence, const GArray *holders, Weigher weigh)
{
    const GwGround *ground = evidence->ground;
    GwTrack best = {.holder = {{-1, -1}}};
    int most = 0;
    for (guint i = 0; i < holders->len; i++) {
        const GwHolder holder = g_array_index(holders, GwHolder, i);
        g_autoptr(GArray) settings = find_settings(evidence, holder, evidence->last_step);
        for (guint k = 0; k < ground->namings->len; k++) {
            const GwNaming naming = g_array_index(ground->namings, GwNaming, k);
            if (holder.variables[1] >= 0 && naming.n_numbers == 1)
                continue;
            g_autoptr(GArray) sightings = sight(ground, settings, naming);
            const int weight = sightings->len > 0 ? weigh(evidence, sightings) : 0;
            best = weight > most ? (GwTrack){holder, naming} : best;
            most = MAX(most, weight);
        }
    }
    return best;
}

static void follow(const Evidence *evidence, const GwRecording *other, GwTrack *track)
{
    const GwGround *ground = evidence->ground;
    for (int i = 0; other != NULL && i < 2; i++)
        track->holder.variables[i] =
            gw_recording_find_twin(ground->recording, other, track->holder.variables[i]);
    g_autoptr(GArray) settings = find_settings(evidence, track->holder, ground->steps.max);
    track->sightings = sight(ground, settings, track->naming);
}

/* The step from which a store has the start; -1 if that is not seen, as when a zero is written over a zero.
 */
static int step_of_start(const GwGround *ground, const GArray *arrivals)
{
    return arrivals != NULL && gw_ground_could_start(ground, gw_sighting(arrivals, 0).point)
               ? gw_sighting(arrivals, 0).step
               : -1;
}

static Evidence gather(const GwGround *ground, const GwTable *table, const GwQueue *queue)
{
    const GArray *all = queue != NULL ? queue->gains : table->marks;
    const int queued = step_of_start(ground, queue != NULL ? queue->gains : NULL);
    const int marked = step_of_start(ground, table != NULL ? table->marks : NULL);
    Evidence self = {.ground = ground,
                     .queue = queue,
                     .arrivals = g_array_new(FALSE, FALSE, sizeof(GwSighting)),
                     .reached = gw_point_map_new(NULL),
                     .lines = g_hash_table_new(NULL, NULL),
                     .first_step = MAX(queued >= 0 ? queued + 1 : marked - ONE_DEED, ground->steps.min)};
    /* Another search, with the same variables, may run before this one takes its first place. */
    if (queue != NULL && queue->losses->len > 0)
        self.first_step = MAX(self.first_step, g_array_index(queue->losses, int, 0) - LONGEST_TAKING);
    self.last_step =
        MIN(ground->steps.max, MAX(gw_sighting(all, 0).step, self.first_step) + MOST_SEARCHED_STEPS);
    g_array_append_vals(self.arrivals, all->data, (guint)(gw_sighting_before(all, self.last_step) + 1));

    gw_point_map_add(self.reached, ground->start, GINT_TO_POINTER(1));
    int busy_until = self.last_step;
    for (int i = 0; i < (int)self.arrivals->len; i++) {
        const GwSighting arrival = gw_sighting(all, i);
        if (gw_point_map_add(self.reached, arrival.point, GINT_TO_POINTER(arrival.step + 1)) && queue != NULL)
            busy_until = arrival.step;
    }
    if (queue != NULL && queue->losses->len > 0)
        busy_until = MAX(busy_until, g_array_index(queue->losses, int, queue->losses->len - 1));
    for (int step = self.first_step; step <= MIN(busy_until, self.last_step); step++)
        g_hash_table_add(self.lines, GINT_TO_POINTER(step_of(&self, step)->line.number));
    return self;
}

void gw_find_tracks(const GwGround *ground, const GwTable *table, const GwQueue *queue,
                    const GwRecording *other, GwTrack *here, GwTrack *next)
{
    /* Where distances do not matter, a table of other things than flags with no queue is union-find's. */
    if (queue == NULL &&
        (table == NULL || (!table->holds_flags && ground->right->graph.only_reaches &&
                           (table->naming.n_numbers == 1 || !gw_ground_has_terrain(ground))))) {
        *here = (GwTrack){.holder = {{-1, -1}}, .sightings = g_array_new(FALSE, FALSE, sizeof(GwSighting))};
        *next = (GwTrack){.holder = here->holder, .sightings = g_array_ref(here->sightings)};
        return;
    }
    Evidence evidence = gather(ground, table, queue);
    evidence.here = here;
    g_autoptr(GArray) holders = find_holders(&evidence);
    *here = other != NULL ? *here : find_best(&evidence, holders, weigh_as_here);
    follow(&evidence, other, here);
    *next = other != NULL ? *next : find_best(&evidence, holders, weigh_as_next);
    follow(&evidence, other, next);
    g_array_unref(evidence.arrivals);
    g_hash_table_unref(evidence.reached);
    g_hash_table_unref(evidence.lines);
}
