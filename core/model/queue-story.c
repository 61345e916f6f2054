#include "core/model/queue-story.h"

/* A search that is being run. What is put in front is taken last in, first out, before all at the back. */
typedef struct {
    const GwResult *result;
    GwQueueSearch *search;
    GArray *front; /* of int, entries */
    int back;      /* no entry before it waits at the back */
    int scanned;   /* the places that have been tried as starts */
    int starts;
} Runner;

const GwQueueEntry *gw_queue_entry(const GwQueueSearch *search, int place, int added)
{
    int entry = search->latest[place];
    while (entry >= added)
        entry = search->entries[entry].earlier;
    return entry >= 0 ? &search->entries[entry] : NULL;
}

static void add(GwQueueSearch *search, int place, int parent, int mark)
{
    search->entries[search->count] = (GwQueueEntry){place, parent, mark, -1, search->latest[place]};
    search->latest[place] = search->count++;
}

static void add_starts(Runner *self)
{
    GwQueueSearch *search = self->search;
    const GwGraph *graph = &search->graph;
    const int before = search->count;
    self->starts++;
    for (; self->scanned < graph->n_places && (!graph->finds_regions || search->count == before);
         self->scanned++)
        if (search->latest[self->scanned] < 0 && graph->is_start(self->result, self->scanned))
            add(search, self->scanned, -1, graph->finds_regions ? self->starts : 0);
}

static int mark_of_neighbour(const GwQueueSearch *search, int from, GwNeighbour next, int added)
{
    return gw_queue_entry(search, from, added)->mark + (!next.is_free && !search->graph.finds_regions);
}

static GwQueueDeed try_neighbour(const GwQueueSearch *search, int from, GwNeighbour next, int added)
{
    if (next.refusal != NULL)
        return next.is_late ? GW_QUEUE_YIELDS : GW_QUEUE_REFUSES;
    const GwQueueEntry *known = gw_queue_entry(search, next.place, added);
    return known != NULL && known->mark <= mark_of_neighbour(search, from, next, added) ? GW_QUEUE_HAS_SEEN
           : next.is_free ? GW_QUEUE_ADDS_IN_FRONT
                          : GW_QUEUE_ADDS;
}

static void go_on_from(Runner *self, int from)
{
    GwQueueSearch *search = self->search;
    for (int i = 0; i < search->graph.n_neighbours; i++) {
        const GwNeighbour next = search->graph.neighbour(self->result, from, i);
        const GwQueueDeed deed = try_neighbour(search, from, next, search->count);
        if (deed == GW_QUEUE_ADDS_IN_FRONT)
            g_array_append_val(self->front, search->count);
        if (gw_queue_deed_adds(deed))
            add(search, next.place, from, mark_of_neighbour(search, from, next, search->count));
    }
}

static int take(Runner *self)
{
    if (self->front->len > 0) {
        const int entry = g_array_index(self->front, int, self->front->len - 1);
        g_array_set_size(self->front, self->front->len - 1);
        return entry;
    }
    while (self->search->entries[self->back].turn >= 0)
        self->back++;
    return self->back;
}

GwQueueSearch *gw_queue_search(const GwResult *result, GwGraph graph)
{
    /* A place is added at most once at each end. */
    const gsize places = (gsize)graph.n_places;
    GwQueueSearch *search = g_new(GwQueueSearch, 1);
    *search = (GwQueueSearch){graph, g_new(GwQueueEntry, 2 * places), g_new(GwQueueTurn, 2 * places),
                              g_new(int, places)};
    for (gsize i = 0; i < places; i++)
        search->latest[i] = -1;
    g_autoptr(GArray) front = g_array_new(FALSE, FALSE, sizeof(int));
    Runner self = {result, search, front};
    add_starts(&self);
    for (int turn = 0, ring = -1, end_of_ring = 0; turn < search->count; turn++) {
        const gboolean is_from_the_back = front->len == 0;
        const int entry = take(&self);
        if (is_from_the_back && entry >= end_of_ring) {
            ring++;
            end_of_ring = search->count;
        }
        search->entries[entry].turn = turn;
        search->turns[turn] = (GwQueueTurn){entry, search->count, ring, self.starts};
        const int place = search->entries[entry].place;
        /* From a goal on, turns only tell in what order the rest wait. */
        if (search->n_turns < turn || (graph.is_goal != NULL && graph.is_goal(result, place)))
            continue;
        search->n_turns++;
        go_on_from(&self, place);
        if (turn + 1 == search->count)
            add_starts(&self);
    }
    return search;
}

gpointer gw_queue_prepare(const GwResult *result)
{
    return gw_queue_search(result, gw_result_problem(result)->graph(result));
}

void gw_queue_search_free(gpointer search)
{
    GwQueueSearch *self = search;
    g_free(self->entries);
    g_free(self->turns);
    g_free(self->latest);
    g_free(self);
}

int gw_queue_waiting(const GwQueueSearch *search, GwQueueStep step, int index)
{
    const GwQueueTurn *turn = &search->turns[step.taken];
    while (turn->entry >= step.added || index-- > 0)
        turn++;
    return turn->entry;
}

/* The number of the step that takes it. Each start of the queue is a step too. */
static int step_of_turn(const GwResult *result, int turn)
{
    const GwQueueSearch *search = result->telling;
    const int before[GW_N_GRAINS] = {[GW_GRAIN_TURN] = turn,
                                     [GW_GRAIN_NEIGHBOUR] = turn * (1 + search->graph.n_neighbours),
                                     [GW_GRAIN_RING] = search->turns[turn].ring};
    return search->turns[turn].starts + before[result->query.story->variant];
}

int gw_queue_count_steps(const GwResult *result)
{
    const GwQueueSearch *search = result->telling;
    if (search->n_turns == 0)
        return search->count > 0 ? 2 : 0;
    const gboolean is_fine = result->query.story->variant == GW_GRAIN_NEIGHBOUR;
    return step_of_turn(result, search->n_turns - 1) + is_fine * search->graph.n_neighbours + 2;
}

static int count_turns_before(const GwResult *result, int step)
{
    int low = 0;
    for (int high = ((const GwQueueSearch *)result->telling)->n_turns; low < high;) {
        const int middle = low + (high - low) / 2;
        if (step_of_turn(result, middle) < step)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static int place_of_turn(const GwQueueSearch *search, int turn)
{
    return search->entries[search->turns[turn].entry].place;
}

static gboolean starts_again(const GwQueueSearch *search, int turn)
{
    return turn == 0 || search->turns[turn].starts > search->turns[turn - 1].starts;
}

/* The turns from `first` up to `end`, as one step. */
static GwQueueStep take_turns(const GwQueueSearch *search, int first, int end)
{
    const int added =
        end == search->count || starts_again(search, end) ? end : search->turns[end].added_before;
    return (GwQueueStep){GW_QUEUE_TAKES,
                         end,
                         added,
                         end - first == 1 ? place_of_turn(search, first) : -1,
                         -1,
                         {GW_NOWHERE},
                         end - first,
                         added - search->turns[first].added_before};
}

GwQueueStep gw_queue_step(const GwResult *result, int step)
{
    const GwQueueSearch *search = result->telling;
    const GwNeighbour none = {GW_NOWHERE};
    const int taken = count_turns_before(result, step + 1);
    if (step == gw_queue_count_steps(result) - 1)
        return taken == search->count
                   ? (GwQueueStep){GW_QUEUE_ENDS, taken, taken, -1, -1, none}
                   : (GwQueueStep){
                         GW_QUEUE_FINDS, taken + 1, search->count, place_of_turn(search, taken), -1, none};
    if (taken < search->count && starts_again(search, taken) && step == step_of_turn(result, taken) - 1) {
        const int added = search->turns[taken].added_before;
        return (GwQueueStep){GW_QUEUE_STARTS,
                             taken,
                             added,
                             added - taken == 1 ? place_of_turn(search, taken) : -1,
                             -1,
                             none,
                             0,
                             added - taken};
    }
    if (result->query.story->variant != GW_GRAIN_NEIGHBOUR)
        return take_turns(search, count_turns_before(result, step), taken);

    GwQueueStep now = {GW_QUEUE_TAKES,
                       taken,
                       search->turns[taken - 1].added_before,
                       place_of_turn(search, taken - 1),
                       step - step_of_turn(result, taken - 1) - 1,
                       none};
    for (int i = 0; i <= now.index; i++) {
        now.neighbour = search->graph.neighbour(result, now.place, i);
        now.deed = try_neighbour(search, now.place, now.neighbour, now.added);
        now.newly_added = gw_queue_deed_adds(now.deed);
        now.added += now.newly_added;
    }
    return now;
}

/* The last so many up to `end`, of the turns or else of the entries. */
static char *name_places(const GwResult *result, gboolean are_turns, int end, int count)
{
    enum { MOST_NAMES = 8 };
    const GwQueueSearch *search = result->telling;
    if (count > MOST_NAMES)
        return g_strdup_printf(_("%s places"), gw_number(count).text);
    GString *names = g_string_new(NULL);
    for (int i = end - count; i < end; i++)
        g_string_append_printf(
            names, "%s%s", names->len > 0 ? ", " : "",
            search->graph.name(result, are_turns ? place_of_turn(search, i) : search->entries[i].place).text);
    return g_string_free(names, FALSE);
}

char *gw_queue_caption(const GwResult *result, int step)
{
    const GwQueueStep now = gw_queue_step(result, step);
    if (now.newly_taken == 0)
        return ((const GwQueueSearch *)result->telling)->graph.caption(result, step);
    g_autofree char *taken = name_places(result, TRUE, now.taken, now.newly_taken);
    g_autofree char *added = name_places(result, FALSE, now.added, now.newly_added);
    return now.newly_added > 0
               ? g_strdup_printf(
                     _("Take %s from the front of the queue. Mark and add what is new from there: %s."),
                     taken, added)
               : g_strdup_printf(_("Take %s from the front of the queue. Nothing is new from there."), taken);
}
