/*
 * Any order that is a valid search is right, so this compares reached places and distances, and never
 * sequences. It starts at the place whose answer is wrong, and goes back to the first on the way there that
 * is wrong too.
 */
#include "core/inside/departure.h"

#include "core/inside/fates.h"
#include "core/inside/move-tables.h"

enum { NEARBY_STEPS = 6 };

typedef struct {
    const GwReading *reading;
    const GwGround *ground;
    const GwRecording *recording;
    GHashTable *fates;
    GHashTable *numbers;    /* what the table ends with for each place, if it holds distances; else empty */
    gint64 base;            /* and what it began with for the start */
    gboolean prints_a_mark; /* and no number that is worked out from one */
} Inquiry;

static const GwDeparture no_departure = {.step = -1};

GwDeparture gw_departure(const GwRecording *recording, int step, gboolean is_sure, char *says)
{
    return (GwDeparture){.step = step,
                         .says = says,
                         .line = is_sure ? gw_recording_step(recording, step)->line : GW_NO_LINE,
                         .suspects = {MAX(step - NEARBY_STEPS, 0), step},
                         .wrong_from = GW_NOWHERE,
                         .wrong_to = GW_NOWHERE,
                         .right_from = GW_NOWHERE,
                         .right_to = GW_NOWHERE};
}

void gw_departure_clear(GwDeparture *departure)
{
    g_clear_pointer(&departure->says, g_free);
    g_clear_pointer(&departure->right_says, g_free);
}

static GwPhrase name(const Inquiry *self, GwPoint point)
{
    return gw_ground_name(self->ground, point);
}

/* A test that calls a function of the user's shares the blame with it. `test` may be -1. */
static GwDeparture at_test(const Inquiry *self, int test, GwRange steps, char *says)
{
    const gboolean is_sure = test >= 0 && !gw_recording_step(self->recording, test)->resumes &&
                             gw_find_test(self->recording, (GwRange){test, test}) == test;
    GwDeparture departure = gw_departure(self->recording, test >= 0 ? test : steps.min, is_sure, says);
    departure.suspects.max = MAX(departure.step, MIN(steps.max, departure.step + NEARBY_STEPS));
    return departure;
}

static GwDeparture with_right_move(const Inquiry *self, GwDeparture departure, GwPoint from, GwPoint to)
{
    departure.right_from = from;
    departure.right_to = to;
    departure.right_says = g_strdup_printf(_("A right search goes on from %s to %s."), name(self, from).text,
                                           name(self, to).text);
    return departure;
}

static gboolean mentions_next(const Inquiry *self, GwSourceLine line)
{
    const int *variables = self->reading->next.holder.variables;
    for (int i = 0; i < 2 && variables[i] >= 0; i++)
        if (gw_source_line_mentions(line, gw_recording_variable(self->recording, variables[i])->name))
            return TRUE;
    return FALSE;
}

/* The only test among these steps that compares the neighbour's numbers, or looks up its cell; or -1. */
static int find_guard(const Inquiry *self, GwRange steps, GwPoint neighbour)
{
    const gboolean is_a_tile =
        gw_ground_has_terrain(self->ground) && gw_ground_place(self->ground, neighbour) >= 0;
    int guard = -1;
    for (int test = 0; (test = gw_find_test(self->recording, steps)) >= 0; steps.max = test - 1) {
        const GwStep *step = gw_recording_step(self->recording, test);
        if (!step->resumes && !(gw_source_line_matches(step->line, is_a_tile ? "\\[" : "[<>]") &&
                                mentions_next(self, step->line)))
            continue;
        if (guard >= 0 && !gw_source_line_equal(step->line, gw_recording_step(self->recording, guard)->line))
            return -1;
        guard = MAX(guard, test);
    }
    return guard;
}

/* The line that sets the neighbour is usually innocent, and the table that it reads is not. */
static GwDeparture with_faulty_moves(const Inquiry *self, GwDeparture departure)
{
    const GwSourceLine line = gw_find_faulty_moves(self->ground);
    departure.line = line.source != NULL ? line : departure.line;
    return departure;
}

/* It came to a place by a move that is none, or is not allowed. */
static GwDeparture blame_move(const Inquiry *self, GwPoint from, GwPoint to, int step)
{
    const GwRange look = {gw_look_around(self->reading, step).min, step};
    const gboolean has_looks = self->reading->next.sightings->len > 0;
    GwDeparture departure;
    if (gw_ground_move(self->ground, from, to) == GW_MOVE_NONE) {
        departure = gw_departure(self->recording, has_looks ? look.min : step, FALSE,
                                 g_strdup_printf(_("it went from %s to %s, which is no move"),
                                                 name(self, from).text, name(self, to).text));
        departure.suspects.max = step;
        departure = with_faulty_moves(self, departure);
    } else {
        departure = at_test(self, has_looks ? find_guard(self, look, to) : -1,
                            has_looks ? look : (GwRange){step, step},
                            g_strdup_printf(_("it went from %s to %s, which is %s"), name(self, from).text,
                                            name(self, to).text, gw_ground_refusal(self->ground, from, to)));
    }
    departure.wrong_from = from;
    departure.wrong_to = to;
    departure.right_says = g_strdup(_("A right search never goes there."));
    return departure;
}

/* The first move that breaks the rules, on the program's own way to a place. */
static GwDeparture follow_parents(const Inquiry *self, GwPoint place)
{
    GwPoint culprit = GW_NOWHERE;
    for (GwFate fate = gw_fate_of(self->fates, place); fate.depth > 0;
         fate = gw_fate_of(self->fates, place)) {
        if (gw_ground_move(self->ground, fate.parent, place) != GW_MOVE_ALLOWED)
            culprit = place;
        place = fate.parent;
    }
    const GwFate fate = gw_fate_of(self->fates, culprit);
    return gw_point_exists(culprit) ? blame_move(self, fate.parent, culprit, fate.queued) : no_departure;
}

/* How far the program thinks a place is: by its table, or else by its tree. -1 if it never got there. */
static gint64 found_distance(const Inquiry *self, GwPoint place)
{
    const GwFate fate = gw_fate_of(self->fates, place);
    const gint64 *number = gw_point_map_get(self->numbers, place);
    if (gw_fate_reached(fate) < 0)
        return -1;
    if (number != NULL && !gw_ground_is_start(self->ground, place))
        return *number - self->base;
    return !self->ground->right->graph.only_reaches && fate.depth >= 0
               ? fate.depth
               : gw_ground_distance(self->ground, place);
}

static gboolean is_right(const Inquiry *self, GwPoint place)
{
    return found_distance(self, place) == gw_ground_distance(self->ground, place);
}

static GwDeparture blame_number(const Inquiry *self, GwPoint place)
{
    const gint64 *number = gw_point_map_get(self->numbers, place);
    const int step = gw_reading_find_write(self->reading, place, G_MAXINT);
    if (number == NULL || step < 0)
        return no_departure;
    const gint64 right = gw_ground_distance(self->ground, place) + self->base;
    /* A number that is only copied into the table went wrong somewhere else. */
    const GwSourceLine line = gw_recording_step(self->recording, step)->line;
    GwDeparture departure =
        gw_departure(self->recording, step, gw_source_line_matches(line, "=.*[-+*\\d]"),
                     g_strdup_printf(_("it wrote %s for %s, where %s is right"), gw_number(*number).text,
                                     name(self, place).text, gw_number(right).text));
    departure.wrong_to = departure.right_to = place;
    departure.right_says = g_strdup_printf(_("A right search writes %s."), gw_number(right).text);
    return departure;
}

/* A place was in the queue, but others that are farther went first. */
static GwDeparture blame_order(const Inquiry *self, GwPoint waiting, GwFate fate)
{
    const GArray *takes = self->reading->here.sightings;
    for (int i = gw_sighting_before(takes, fate.queued) + 1; i < (int)takes->len; i++) {
        const GwSighting take = gw_sighting(takes, i);
        if (gw_point_equal(take.point, waiting))
            break;
        const GwFate far = gw_fate_of(self->fates, take.point);
        if (far.depth <= fate.depth)
            continue;
        const GwQueue *queue = self->reading->queue;
        const gboolean jumped =
            queue != NULL &&
            g_array_index(queue->indexes, int, MAX(gw_sighting_before(queue->gains, far.queued), 0)) == 0;
        int step = jumped ? far.queued : take.step;
        for (guint k = 0; !jumped && queue != NULL && k < queue->losses->len; k++)
            if (ABS(g_array_index(queue->losses, int, k) - take.step) <= 2)
                step = g_array_index(queue->losses, int, k);
        GwDeparture departure =
            gw_departure(self->recording, step, queue != NULL && queue->losses->len > 0,
                         g_strdup_printf(_("it went on from %s while %s, which is nearer, was waiting"),
                                         name(self, take.point).text, name(self, waiting).text));
        departure.wrong_to = take.point;
        departure.right_to = waiting;
        departure.right_says = g_strdup_printf(_("A right search takes %s first."), name(self, waiting).text);
        return departure;
    }
    return no_departure;
}

static char *say_dead_end(const Inquiry *self, GwPoint place)
{
    return g_strdup_printf(_("it reached %s, and never went on from there"), name(self, place).text);
}

static gboolean is_a_goal(const Inquiry *self, GwPoint place)
{
    const GwGraph graph = gw_result_problem(self->ground->result)->graph(self->ground->result);
    return graph.is_goal != NULL && graph.is_goal(self->ground->result, gw_ground_place(self->ground, place));
}

/* It took `from`, and did not come to `to` from there. */
static GwDeparture blame_turn(const Inquiry *self, GwPoint from, GwPoint to, int taken)
{
    const GArray *looks = self->reading->next.sightings;
    GwSighting stray = {-1};
    int n_looks = 0;
    for (int i = 0; i < (int)looks->len; i++) {
        const GwSighting look = gw_sighting(looks, i);
        if (look.step < taken ||
            !gw_point_equal(gw_track_parent(self->ground, &self->reading->here, look), from))
            continue;
        n_looks++;
        const GwRange steps = gw_look_around(self->reading, look.step);
        if (gw_point_equal(look.point, to))
            return at_test(self, gw_find_parting(self->reading, steps, gw_look_around), steps,
                           g_strdup_printf(_("it looked from %s at %s, which is new, and turned it down"),
                                           name(self, from).text, name(self, to).text));
        if (stray.step < 0 && !gw_point_equal(look.point, from) &&
            gw_ground_move(self->ground, from, look.point) == GW_MOVE_NONE)
            stray = look;
    }
    const GwRange turn = gw_turn_around(self->reading, taken);
    if (stray.step >= 0)
        return with_faulty_moves(
            self, gw_departure(self->recording, stray.step, FALSE,
                               g_strdup_printf(_("it looked from %s at %s, which is no move"),
                                               name(self, from).text, name(self, stray.point).text)));
    if (looks->len > 0 && n_looks == 0)
        return at_test(self, gw_find_parting(self->reading, turn, gw_turn_around), turn,
                       say_dead_end(self, from));
    /* The goal is often tested apart from the other places. */
    if (looks->len == 0 || is_a_goal(self, to))
        return no_departure;
    GwDeparture departure = gw_departure(
        self->recording, turn.max, FALSE,
        g_strdup_printf(_("it never looked from %s at %s"), name(self, from).text, name(self, to).text));
    departure.suspects = turn;
    return with_faulty_moves(self, departure);
}

/* It marked a place and did not queue it. A test that let it be marked is innocent. */
static GwDeparture blame_unqueued(const Inquiry *self, GwPoint place, GwFate fate)
{
    const GwRange look = gw_look_around(self->reading, fate.marked);
    const int parting = gw_find_parting(self->reading, look, gw_look_around);
    return at_test(self, MAX(parting, fate.marked), look, say_dead_end(self, place));
}

/* `from` is right, and one move from `to`, which the search came to late or never. */
static GwDeparture blame_miss(const Inquiry *self, GwPoint from, GwPoint to)
{
    const GwFate fate = gw_fate_of(self->fates, from);
    const GwFate late = gw_fate_of(self->fates, to);
    if (gw_point_equal(late.parent, from) || late.depth == gw_ground_distance(self->ground, to))
        return blame_number(self, to);
    if (fate.taken >= 0 && (late.queued < 0 || fate.taken < late.queued))
        return with_right_move(self, blame_turn(self, from, to, fate.taken), from, to);
    if (self->reading->here.sightings->len == 0)
        return no_departure;
    if (fate.queued >= 0 && late.queued >= 0)
        return blame_order(self, from, fate);
    if (fate.queued < 0 && self->reading->next.sightings->len > 0)
        return with_right_move(self, blame_unqueued(self, from, fate), from, to);
    const GArray *takes = self->reading->here.sightings;
    const GwSighting last = gw_sighting(takes, (int)takes->len - 1);
    GwDeparture departure = gw_departure(self->recording, last.step, FALSE, say_dead_end(self, from));
    departure.suspects = gw_turn_around(self->reading, last.step);
    return with_right_move(self, departure, from, to);
}

/* One move nearer to the start, and right if any such place is. */
static GwPoint find_predecessor(const Inquiry *self, GwPoint place)
{
    const GwQueueSearch *right = self->ground->right;
    const int index = gw_ground_place(self->ground, place);
    const GwQueueEntry *entry = gw_queue_entry(right, index, G_MAXINT);
    for (int i = 0; i < right->graph.n_neighbours; i++) {
        const GwPoint other = right->graph.neighbour(self->ground->result, index, i).point;
        if (gw_ground_distance(self->ground, other) == entry->mark - 1 && is_right(self, other) &&
            gw_ground_move(self->ground, other, place) == GW_MOVE_ALLOWED)
            return other;
    }
    return right->graph.point(self->ground->result, entry->parent);
}

/* The table has the right number for the place, so the fault is in reading it out. */
static GwDeparture blame_printing(const Inquiry *self, GwPoint place)
{
    const gint64 *number = gw_point_map_get(self->numbers, place);
    if (number == NULL)
        return no_departure;
    const GwTable *table = self->reading->table;
    const char *table_name = gw_recording_variable(self->recording, table->variable)->name;
    const int last_mark = gw_sighting(table->marks, (int)table->marks->len - 1).step;
    g_autoptr(GHashTable) searching = g_hash_table_new(NULL, NULL);
    for (int step = self->ground->steps.min; step <= self->ground->steps.max; step++) {
        const GwSourceLine line = gw_recording_step(self->recording, step)->line;
        if (!g_hash_table_add(searching, GINT_TO_POINTER(line.number)) || step <= last_mark ||
            !gw_source_line_mentions(line, table_name) || !gw_source_line_matches(line, "\\[|\\.get\\b"))
            continue;
        /* A table that keeps 0 for the unseen rightly counts from 1, and then the print must take that off.
         */
        gint64 blank = -1;
        gw_table_number(self->ground, table, gw_sighting(table->marks, 0).step, place, &blank);
        const gboolean counts_from_one = self->base == 1 && blank == 0;
        GwDeparture departure = gw_departure(
            self->recording, step, self->prints_a_mark && (self->base == 0 || counts_from_one),
            !self->prints_a_mark
                ? g_strdup_printf(_("its search is right about %s, but it prints a wrong answer"),
                                  name(self, place).text)
                : g_strdup_printf(_("its search rightly finds %s for %s, but it prints something else"),
                                  gw_number(*number - self->base).text, name(self, place).text));
        departure.is_only_a_symptom = !counts_from_one || !self->prints_a_mark;
        departure.suspects.min = step;
        departure.wrong_to = place;
        return departure;
    }
    return no_departure;
}

static GwDeparture trace_back(const Inquiry *self, GwPoint place)
{
    if (is_right(self, place))
        return blame_printing(self, place);
    while (gw_ground_distance(self->ground, place) > 0) {
        const GwDeparture stray = follow_parents(self, place);
        if (stray.says != NULL)
            return stray;
        const gint64 found = found_distance(self, place);
        const gboolean is_early = gw_fate_reached(gw_fate_of(self->fates, place)) >= 0 &&
                                  found < gw_ground_distance(self->ground, place);
        const GwPoint before =
            is_early ? gw_fate_of(self->fates, place).parent : find_predecessor(self, place);
        if (gw_point_exists(before) && is_right(self, before))
            return is_early ? blame_number(self, place) : blame_miss(self, before, place);
        if (gw_ground_distance(self->ground, before) >= gw_ground_distance(self->ground, place))
            break;
        place = before;
    }
    return no_departure;
}

/* The place cannot be reached at all, so whichever move first leaves those that can is at fault. */
static GwDeparture find_escape(const Inquiry *self)
{
    const GArray *arrivals = gw_arrivals(self->reading);
    for (int i = 0; i < (int)arrivals->len; i++)
        if (gw_ground_distance(self->ground, gw_sighting(arrivals, i).point) < 0)
            return follow_parents(self, gw_sighting(arrivals, i).point);
    return no_departure;
}

/* Flags are all alike, and distances are not. Where an answer is yes or no, neither matters. */
static void read_numbers(Inquiry *self)
{
    const GwTable *table = self->reading->table;
    if (table == NULL || self->ground->right->graph.only_reaches)
        return;
    const GwSighting first = gw_sighting(table->marks, 0);
    gboolean are_flags = TRUE;
    g_autoptr(GArray) entries = gw_table_entries(self->ground, table, self->ground->steps.max);
    for (guint i = 0; i < entries->len; i++) {
        const GwEntry *entry = &g_array_index(entries, GwEntry, i);
        gint64 number = 0;
        if (entry->is_written && entry->value.kind == GW_VALUE_INTEGER &&
            gw_value_numbers(entry->value, &number, 1) &&
            gw_point_map_get(self->numbers, entry->point) == NULL) {
            gw_point_map_add(self->numbers, entry->point, g_memdup2(&number, sizeof number));
            are_flags &= number == 1;
        }
    }
    if (!gw_table_number(self->ground, table, first.step, self->ground->start, &self->base) || are_flags)
        g_hash_table_remove_all(self->numbers);
}

/* A right program may queue any cell and test it later, but it looks about only from those that it can reach.
 */
static GwDeparture find_trespass(const Inquiry *self)
{
    const GArray *looks = self->reading->next.sightings;
    for (int i = 0;
         i < (int)looks->len && self->reading->queue != NULL && gw_ground_has_terrain(self->ground); i++) {
        const GwPoint from = gw_track_here(self->ground, &self->reading->here, gw_sighting(looks, i).step);
        if (gw_ground_distance(self->ground, from) < 0 && !gw_point_equal(from, gw_sighting(looks, i).point))
            return follow_parents(self, from);
    }
    return no_departure;
}

/* Where no one place is asked about: the nearest that the program has wrong, or else GW_NOWHERE. */
static GwPoint find_first_wrong(const Inquiry *self)
{
    const GwQueueSearch *right = self->ground->right;
    for (int i = 0; i < right->count; i++) {
        const GwPoint place = right->graph.point(self->ground->result, right->entries[i].place);
        if (!is_right(self, place))
            return place;
    }
    return GW_NOWHERE;
}

/* It starts anew in a region that it has been in, so some move there was not made. */
static GwDeparture blame_split(const Inquiry *self, GwSighting restart)
{
    const GwGraph *graph = &self->ground->right->graph;
    const GArray *arrivals = gw_arrivals(self->reading);
    for (int i = 0; i < gw_sighting_before(arrivals, restart.step); i++) {
        const GwPoint from = gw_sighting(arrivals, i).point;
        if (gw_ground_distance(self->ground, from) != gw_ground_distance(self->ground, restart.point))
            continue;
        for (int k = 0; k < graph->n_neighbours; k++) {
            const GwNeighbour next =
                graph->neighbour(self->ground->result, gw_ground_place(self->ground, from), k);
            const int taken = gw_fate_of(self->fates, from).taken;
            const GwFate fate = gw_fate_of(self->fates, next.point);
            if (next.refusal != NULL || taken < 0 || (guint)fate.queued < (guint)restart.step)
                continue;
            if ((guint)fate.marked < (guint)restart.step && !gw_point_equal(next.point, restart.point))
                return blame_unqueued(self, next.point, fate);
            return with_right_move(self, blame_turn(self, from, next.point, taken), from, next.point);
        }
    }
    return no_departure;
}

/* Each region must be started once, and entered from nowhere else. Union-find has neither a queue nor flags.
 */
static GwDeparture compare_regions(const Inquiry *self)
{
    const GArray *arrivals = gw_arrivals(self->reading);
    GwDeparture departure = no_departure;
    if (self->reading->queue == NULL && !self->reading->table->holds_flags)
        return departure;
    for (int i = 0; i < (int)arrivals->len && departure.says == NULL; i++) {
        const GwSighting arrival = gw_sighting(arrivals, i);
        const GwFate fate = gw_fate_of(self->fates, arrival.point);
        if (fate.queued != arrival.step || gw_ground_distance(self->ground, arrival.point) < 0)
            continue;
        gw_departure_clear(&departure);
        if (fate.depth == 0)
            departure = blame_split(self, arrival);
        else if (gw_ground_distance(self->ground, fate.parent) !=
                 gw_ground_distance(self->ground, arrival.point))
            departure = follow_parents(self, arrival.point);
    }
    return departure;
}

static GwDeparture compare_distances(Inquiry *self, int focus)
{
    const GwGround *ground = self->ground;
    const GwPoint first = gw_sighting(gw_arrivals(self->reading), 0).point;
    /* A search from the other end has other distances. */
    if (gw_ground_could_start(ground, first) && !gw_ground_is_start(ground, first))
        return no_departure;
    read_numbers(self);
    GwPoint asked = gw_ground_asked(ground, focus);
    if (!gw_point_exists(asked) && gw_ground_has_terrain(ground))
        asked = find_first_wrong(self);
    if (gw_ground_distance(ground, asked) >= 0)
        return trace_back(self, asked);
    if (!gw_point_exists(asked))
        return no_departure;
    if (!gw_ground_has_terrain(ground))
        return find_escape(self);
    const GwFate fate = gw_fate_of(self->fates, asked);
    return fate.marked >= 0 && fate.queued >= 0 ? follow_parents(self, asked) : no_departure;
}

/* A neighbour that should have been refused is the usual cause of a crash. */
static GwDeparture blame_crash(const Inquiry *self)
{
    const int last = gw_recording_count(self->recording) - 1;
    const GArray *looks = self->reading->next.sightings;
    const GwSighting look = gw_sighting(looks, gw_sighting_before(looks, last));
    const GwPoint from = gw_track_here(self->ground, &self->reading->here, last);
    const GwStep *crash = gw_recording_step(self->recording, last);
    return look.step >= 0 && last - look.step <= 2 * NEARBY_STEPS &&
                   (mentions_next(self, crash->line) ||
                    crash->depth > gw_recording_step(self->recording, look.step)->depth) &&
                   gw_ground_place(self->ground, look.point) < 0 &&
                   gw_ground_move(self->ground, from, look.point) == GW_MOVE_REFUSED
               ? blame_move(self, from, look.point, last)
               : no_departure;
}

GwDeparture gw_departure_find(const GwReading *reading, int focus)
{
    const GwGround *ground = &reading->ground;
    if (reading->table == NULL && reading->queue == NULL)
        return no_departure;
    g_autoptr(GHashTable) fates = gw_fates_new(reading);
    g_autoptr(GHashTable) numbers = gw_point_map_new(g_free);
    Inquiry self = {reading, ground, ground->recording, fates, numbers, .prints_a_mark = focus >= 0};
    if (ground->recording->end == GW_RECORDING_CRASHED)
        return blame_crash(&self);
    if (ground->recording->end == GW_RECORDING_CUT || ground->right->graph.is_one_of_many)
        return no_departure;
    GwDeparture departure = find_trespass(&self);
    if (departure.says == NULL)
        departure =
            ground->right->graph.finds_regions ? compare_regions(&self) : compare_distances(&self, focus);
    if (departure.says == NULL)
        gw_departure_clear(&departure);
    return departure;
}

GwDeparture gw_departure_of_endless(const GwReading *reading)
{
    const GwRecording *recording = reading->ground.recording;
    const int count = gw_recording_count(recording);
    if (count == 0)
        return no_departure;
    /* The outermost line among the last steps heads the loop. A tight loop's last steps are all that it has.
     */
    enum { LAST_STEPS = 250 };
    int head = count - 1;
    for (int step = MAX(count - LAST_STEPS, count / 2); step < count; step++) {
        const GwStep *ran = gw_recording_step(recording, step);
        const GwStep *best = gw_recording_step(recording, head);
        if (ran->depth < best->depth || (ran->depth == best->depth && ran->line.number < best->line.number))
            head = step;
    }
    const GwSourceLine line = gw_recording_step(recording, head)->line;
    GwDeparture departure =
        gw_departure(recording, head, gw_source_line_matches(line, "\\b(while|for|do)\\b"),
                     g_strdup(_("it never gets out of its loop")));
    departure.suspects = (GwRange){MAX(count - LAST_STEPS, 0), count - 1};
    g_autoptr(GHashTable) queued = gw_point_map_new(NULL);
    for (int i = 0; reading->queue != NULL && !reading->ground.right->graph.is_one_of_many &&
                    i < (int)reading->queue->gains->len;
         i++) {
        const GwSighting gain = gw_sighting(reading->queue->gains, i);
        if (gw_point_map_add(queued, gain.point, NULL) || gw_point_equal(gain.point, reading->ground.start))
            continue;
        g_free(departure.says);
        departure.says = g_strdup_printf(_("it puts %s in the queue again, and never gets out of its loop"),
                                         gw_ground_name(&reading->ground, gain.point).text);
        departure.step = gain.step;
        departure.wrong_to = gain.point;
        departure.right_says = g_strdup(_("A right search queues each place once."));
        break;
    }
    return departure;
}
