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
    return search->count > 0 ? 2 + search->turns * (1 + search->graph.n_neighbours) : 0;
}

GwQueueStep gw_queue_step(const GwResult *result, int step)
{
    const GwQueueSearch *search = result->telling;
    const int turn = (step - 1) / (1 + search->graph.n_neighbours);
    const GwNeighbour none = {GW_NOWHERE};
    if (step == 0)
        return (GwQueueStep){GW_QUEUE_STARTS, 0, 1, search->graph.start, -1, none};
    if (turn == search->count)
        return (GwQueueStep){GW_QUEUE_ENDS, turn, turn, -1, -1, none};
    if (turn == search->turns)
        return (GwQueueStep){GW_QUEUE_FINDS, turn + 1, search->count, search->graph.goal, -1, none};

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
