#include "core/problems/knight/search.h"
#include "core/problems/knight/solver.h"

enum { LARGEST_BOARD = 1000 };

static int size_of(const GwResult *result)
{
    return result->query.test_case->size;
}

static GwPoint point(const GwResult *result, int place)
{
    return (GwPoint){place % size_of(result) + 1, place / size_of(result) + 1};
}

static GwNeighbour neighbour(const GwResult *result, int place, int index)
{
    const GwPoint from = point(result, place);
    const GwPoint to = {from.x + gw_knight_moves[index].x, from.y + gw_knight_moves[index].y};
    return (GwNeighbour){to, gw_square_index(size_of(result), to),
                         gw_range_holds_point((GwRange){1, size_of(result)}, to) ? NULL
                                                                                 : N_("off the board")};
}

static gboolean is_start(const GwResult *result, int place)
{
    return gw_point_equal(point(result, place), gw_case_single(result->query.test_case, GW_ROLE_KNIGHT));
}

static GwPoint asked(const GwResult *result, int focus)
{
    return gw_case_get(result->query.test_case, (GwPiece){GW_ROLE_TARGET, focus});
}

static int mark(const GwResult *result, int place)
{
    return gw_queue_entry(result->telling, place, G_MAXINT)->mark;
}

static GwPhrase name(const GwResult *result, int place)
{
    return gw_problem_point_name(&gw_knight, point(result, place));
}

static char *caption(const GwResult *result, int number)
{
    const GwQueueStep step = gw_queue_step(result, number);
    const GwPhrase to = gw_problem_point_name(&gw_knight, step.neighbour.point);
    switch (step.deed) {
    case GW_QUEUE_STARTS:
        return g_strdup_printf(_("The knight’s square %s is marked 0 and put in the queue."),
                               name(result, step.place).text);
    case GW_QUEUE_TAKES:
        return g_strdup_printf(_("Take %s from the front of the queue. Its mark is %d."),
                               name(result, step.place).text, mark(result, step.place));
    case GW_QUEUE_REFUSES:
        return g_strdup_printf(_("Move %d of 8 leads to %s, which is off the board. Skip it."),
                               step.index + 1, to.text);
    case GW_QUEUE_HAS_SEEN:
        return g_strdup_printf(_("Move %d of 8 leads to %s, which has the mark %d already. Skip it."),
                               step.index + 1, to.text, mark(result, step.neighbour.place));
    case GW_QUEUE_ADDS:
        return g_strdup_printf(
            _("Move %d of 8 leads to %s, which is new. Mark it %d + 1 = %d, and add it at the back."),
            step.index + 1, to.text, mark(result, step.place), mark(result, step.neighbour.place));
    default:
        return g_strdup(_(
            "The queue is empty, so every square that can be reached has its mark. The targets’ marks are the answer."));
    }
}

GwGraph gw_knight_graph(const GwResult *result)
{
    const int size = size_of(result) <= LARGEST_BOARD ? size_of(result) : 0;
    return (GwGraph){.n_places = size * size,
                     .n_neighbours = GW_KNIGHT_MOVES,
                     .n_states = 1,
                     .is_start = is_start,
                     .point = point,
                     .neighbour = neighbour,
                     .name = name,

                     .code = {{N_("mark the start 0, and queue it"), 0, GW_QUEUE_STARTS},
                              {N_("while the queue is not empty:"), 0, GW_N_QUEUE_DEEDS},
                              {N_("take the square in front"), 1, GW_QUEUE_TAKES},
                              {N_("for each of the 8 moves:"), 1, GW_N_QUEUE_DEEDS},
                              {N_("off the board? skip"), 2, GW_QUEUE_REFUSES},
                              {N_("seen already? skip"), 2, GW_QUEUE_HAS_SEEN},
                              {N_("mark it + 1, and queue it"), 2, GW_QUEUE_ADDS},
                              {N_("print each target’s mark"), 0, GW_QUEUE_ENDS}},
                     .caption = caption,
                     .asked = asked};
}

const GwStory gw_knight_queue[GW_N_GRAINS] =
    GW_QUEUE_STORIES(N_("The queue is shown on boards up to N = 1,000. The rings play on any."));
