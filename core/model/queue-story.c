#include "core/model/queue-story.h"

static void add(GwQueueSearch *search, int place, int parent)
{
    search->turn[place] = search->count;
    search->depth[place] = parent >= 0 ? search->depth[parent] + 1 : 0;
    search->parent[place] = parent;
    search->order[search->count++] = place;
}

GwQueueSearch *gw_queue_search(const GwResult *result, GwGraph graph)
{
    const gsize places = (gsize)graph.n_places;
    GwQueueSearch *search = g_new(GwQueueSearch, 1);
    *search = (GwQueueSearch){graph,
                              g_new(int, places),
                              g_new(int, places),
                              g_new(int, places),
                              g_new(int, places),
                              g_new(int, places)};
    for (gsize i = 0; i < places; i++)
        search->turn[i] = G_MAXINT;
    if (places > 0)
        add(search, graph.start, -1);
    for (; search->turns < search->count && search->order[search->turns] != graph.goal; search->turns++) {
        const int from = search->order[search->turns];
        search->added_before[search->turns] = search->count;
        for (int i = 0; i < graph.n_neighbours; i++) {
            const GwNeighbour next = graph.neighbour(result, from, i);
            if (next.is_allowed && search->turn[next.place] == G_MAXINT)
                add(search, next.place, from);
        }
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
    g_free(self->order);
    g_free(self->turn);
    g_free(self->depth);
    g_free(self->parent);
    g_free(self->added_before);
    g_free(self);
}

int gw_queue_count_steps(const GwResult *result)
{
    const GwQueueSearch *search = result->telling;
    if (search->turns == 0)
        return search->count > 0 ? 2 : 0;
    const int between[GW_N_GRAINS] = {[GW_GRAIN_TURN] = search->turns,
                                      [GW_GRAIN_NEIGHBOUR] = search->turns * (1 + search->graph.n_neighbours),
                                      [GW_GRAIN_RING] = search->depth[search->order[search->turns - 1]] + 1};
    return 2 + between[result->query.story->variant];
}

/* Past the last ring, it is the number of turns. */
static int first_turn_of_ring(const GwQueueSearch *search, int ring)
{
    int low = 0;
    for (int high = search->turns; low < high;) {
        const int middle = low + (high - low) / 2;
        if (search->depth[search->order[middle]] < ring)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* The turns from `first` up to `end`, as one step. */
static GwQueueStep take_turns(const GwQueueSearch *search, int first, int end)
{
    const int added = end < search->turns ? search->added_before[end] : search->count;
    return (GwQueueStep){GW_QUEUE_TAKES,
                         end,
                         added,
                         end - first == 1 ? search->order[first] : -1,
                         -1,
                         {GW_NOWHERE},
                         end - first,
                         added - search->added_before[first]};
}

GwQueueStep gw_queue_step(const GwResult *result, int step)
{
    const GwQueueSearch *search = result->telling;
    const GwGrain grain = (GwGrain)result->query.story->variant;
    const int turn = grain == GW_GRAIN_RING   ? first_turn_of_ring(search, step - 1)
                     : grain == GW_GRAIN_TURN ? step - 1
                                              : (step - 1) / (1 + search->graph.n_neighbours);
    const GwNeighbour none = {GW_NOWHERE};
    if (step == 0)
        return (GwQueueStep){GW_QUEUE_STARTS, 0, 1, search->graph.start, -1, none};
    if (turn == search->count)
        return (GwQueueStep){GW_QUEUE_ENDS, turn, turn, -1, -1, none};
    if (turn == search->turns)
        return (GwQueueStep){GW_QUEUE_FINDS, turn + 1, search->count, search->graph.goal, -1, none};

    if (grain != GW_GRAIN_NEIGHBOUR)
        return take_turns(search, turn, grain == GW_GRAIN_RING ? first_turn_of_ring(search, step) : turn + 1);

    GwQueueStep now = {GW_QUEUE_TAKES,
                       turn + 1,
                       search->added_before[turn],
                       search->order[turn],
                       (step - 1) % (1 + search->graph.n_neighbours) - 1,
                       none};
    for (int i = 0; i <= now.index; i++) {
        now.neighbour = search->graph.neighbour(result, now.place, i);
        now.deed = !now.neighbour.is_allowed                       ? GW_QUEUE_REFUSES
                   : search->turn[now.neighbour.place] < now.added ? GW_QUEUE_HAS_SEEN
                                                                   : GW_QUEUE_ADDS;
        now.added += now.deed == GW_QUEUE_ADDS;
    }
    return now;
}

static char *name_places(const GwResult *result, int end, int count)
{
    enum { MOST_NAMES = 8 };
    const GwQueueSearch *search = result->telling;
    if (count > MOST_NAMES)
        return g_strdup_printf(_("%s places"), gw_number(count).text);
    GString *names = g_string_new(NULL);
    for (int turn = end - count; turn < end; turn++)
        g_string_append_printf(names, "%s%s", names->len > 0 ? ", " : "",
                               search->graph.name(result, search->order[turn]).text);
    return g_string_free(names, FALSE);
}

char *gw_queue_caption(const GwResult *result, int step)
{
    const GwQueueStep now = gw_queue_step(result, step);
    if (now.newly_taken == 0)
        return ((const GwQueueSearch *)result->telling)->graph.caption(result, step);
    g_autofree char *taken = name_places(result, now.taken, now.newly_taken);
    g_autofree char *added = name_places(result, now.added, now.newly_added);
    return now.newly_added > 0
               ? g_strdup_printf(
                     _("Take %s from the front of the queue. Mark and add what is new from there: %s."),
                     taken, added)
               : g_strdup_printf(_("Take %s from the front of the queue. Nothing is new from there."), taken);
}
