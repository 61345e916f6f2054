#include "core/problems/beer/solver.h"

enum { MOST_STORES = 1000 };

static GwPoint point(const GwResult *result, int place)
{
    return ((const GwBeerResult *)result)->places[place];
}

static GwNeighbour neighbour(const GwResult *result, int place, int index)
{
    const int other = index + (index >= place);
    return (GwNeighbour){point(result, other), other,
                         gw_point_distance(point(result, place), point(result, other)) <=
                                 ((const GwBeerResult *)result)->reach
                             ? NULL
                             : N_("too far")};
}

static gboolean is_start(const GwResult *result, int place)
{
    return place == 0;
}

static gboolean is_goal(const GwResult *result, int place)
{
    return place == ((const GwBeerResult *)result)->festival;
}

static GwPoint asked(const GwResult *result, int focus)
{
    return point(result, ((const GwBeerResult *)result)->festival);
}

static GwPhrase name(const GwResult *result, int place)
{
    return gw_problem_piece_name(&gw_beer, gw_beer_piece((const GwBeerResult *)result, place));
}

static char *caption(const GwResult *result, int number)
{
    const GwQueueStep step = gw_queue_step(result, number);
    if (step.deed == GW_QUEUE_STARTS)
        return g_strdup(_("Home is marked and put in the queue."));
    if (step.deed == GW_QUEUE_FINDS)
        return g_strdup(_("The festival comes to the front of the queue, so the answer is happy."));
    if (step.deed == GW_QUEUE_ENDS)
        return g_strdup(_("The queue is empty and the festival was never added, so the answer is sad."));
    const GwPhrase from = name(result, step.place);
    if (step.deed == GW_QUEUE_TAKES)
        return g_strdup_printf(
            _("Take %s from the front of the queue, and try every other place from there."), from.text);
    return g_strdup_printf(
        step.deed == GW_QUEUE_REFUSES ? _("From %s to %s is %s m, which is too far. Skip it.")
        : step.deed == GW_QUEUE_HAS_SEEN
            ? _("From %s to %s is %s m, but that is marked already. Skip it.")
            : _("From %s to %s is %s m, and that is new. Mark it, and add it at the back."),
        from.text, name(result, step.neighbour.place).text,
        gw_number(gw_point_distance(point(result, step.place), step.neighbour.point)).text);
}

GwGraph gw_beer_graph(const GwResult *result)
{
    const GwBeerResult *town = (const GwBeerResult *)result;
    const int places = town->n_places <= MOST_STORES + 2 ? town->n_places : 0;
    return (GwGraph){.n_places = places,
                     .n_neighbours = places - 1,
                     .n_states = 1,
                     .is_start = is_start,
                     .is_goal = is_goal,
                     .point = point,
                     .neighbour = neighbour,
                     .name = name,

                     .code = {{N_("mark home, and queue it"), 0, GW_QUEUE_STARTS},
                              {N_("while the queue is not empty:"), 0, GW_N_QUEUE_DEEDS},
                              {N_("take the place in front"), 1, GW_QUEUE_TAKES},
                              {N_("the festival? happy"), 1, GW_QUEUE_FINDS},
                              {N_("for each other place:"), 1, GW_N_QUEUE_DEEDS},
                              {N_("too far? skip"), 2, GW_QUEUE_REFUSES},
                              {N_("seen already? skip"), 2, GW_QUEUE_HAS_SEEN},
                              {N_("mark it, and queue it"), 2, GW_QUEUE_ADDS},
                              {"sad", 0, GW_QUEUE_ENDS}},
                     .caption = caption,
                     .only_reaches = TRUE,
                     .asked = asked};
}

const GwStory gw_beer_queue[GW_N_GRAINS] = GW_QUEUE_STORIES(
    N_("The queue is shown in towns of up to 1,000 stores. The reach and walk play in any."));
