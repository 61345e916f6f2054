#include "core/problems/grid/graph.h"

#include "core/problems/grid/solver.h"

enum { MOST_PLACES = 1000000 };

static const GwCall *call_of(const GwResult *result)
{
    return ((const GwGridResult *)result)->main;
}

static GwNode node_of(const GwResult *result, int place)
{
    const int states = call_of(result)->n_states;
    return (GwNode){gw_case_cell(result->query.test_case, place / states), place % states};
}

static GwPoint point(const GwResult *result, int place)
{
    return node_of(result, place).cell;
}

static gboolean is_on_board(const GwResult *result, GwPoint cell)
{
    return gw_region_holds(gw_case_region(result->query.test_case), cell);
}

static gboolean is_start(const GwResult *result, int place)
{
    const GwNode node = node_of(result, place);
    return node.state == 0 && gw_cells_hold(&call_of(result)->sources, result->query.test_case, node.cell);
}

static gboolean is_goal(const GwResult *result, int place)
{
    return gw_cells_hold(&call_of(result)->goal, result->query.test_case, point(result, place));
}

static int rival_at(const GwResult *result, GwPoint cell)
{
    return gw_call_best(call_of(result)->rival, cell);
}

static GwNeighbour neighbour(const GwResult *result, int place, int index)
{
    const GwCall *call = call_of(result);
    const GwNode from = node_of(result, place);
    const GwCallStep step = gw_call_step(call, from, index);
    const GwPoint to = step.to.cell;
    if (step.cost == GW_REFUSED)
        return (GwNeighbour){to, -1,
                             !is_on_board(result, to) ? N_("off the board")
                             : call->finds_regions    ? N_("not of this region")
                                                      : N_("barred")};
    /* As unsigned, "never" is the latest of times. */
    const gboolean is_late =
        call->rival != NULL && (guint)rival_at(result, to) <= (guint)(gw_call_value(call, from) + step.cost);
    return (GwNeighbour){to, gw_case_index(result->query.test_case, to) * call->n_states + step.to.state,
                         is_late ? N_("reached too late") : NULL, step.cost == 0, is_late};
}

static GwPhrase name(const GwResult *result, int place)
{
    const GwNode node = node_of(result, place);
    const GwPhrase cell = gw_problem_point_name(gw_result_problem(result), node.cell);
    return call_of(result)->n_states > 1 ? gw_phrase("%s[%d]", cell.text, node.state) : cell;
}

static GwPoint asked(const GwResult *result, int focus)
{
    const GwCase *test_case = result->query.test_case;
    const GwCells *goal = &call_of(result)->goal;
    if (test_case->problem->answers_each_cell)
        return focus >= 0 && focus < gw_case_cells(test_case) ? gw_case_cell(test_case, focus) : GW_NOWHERE;
    return goal->places != NULL && goal->places->len == 1 ? g_array_index(goal->places, GwPoint, 0)
                                                          : GW_NOWHERE;
}

/* A search may also be made backward, from its goal. */
static gboolean could_go(const GwResult *result, GwPoint from, GwPoint to)
{
    const GPtrArray *calls = ((const GwGridResult *)result)->evaluation.calls;
    for (guint i = 0; i < calls->len && is_on_board(result, to); i++) {
        const GwCall *call = calls->pdata[i];
        const gboolean is_an_end = gw_cells_hold(&call->sources, result->query.test_case, to) ||
                                   (call->aim == GW_AIM_NEAREST && !call->goal.has_edge &&
                                    gw_cells_hold(&call->goal, result->query.test_case, to));
        if (!gw_point_exists(from) && is_an_end)
            return TRUE;
        for (int move = 0; move < call->n_moves && is_on_board(result, from); move++) {
            const GwCallStep step = gw_call_step(call, (GwNode){from, 0}, move);
            if (step.cost != GW_REFUSED && gw_point_equal(step.to.cell, to))
                return TRUE;
        }
    }
    return FALSE;
}

static int mark(const GwResult *result, GwQueueStep step, int place)
{
    return gw_queue_entry(result->telling, place, step.added)->mark;
}

static char *tell_start(const GwResult *result, GwQueueStep step)
{
    const GwCall *call = call_of(result);
    GString *out = g_string_new(NULL);
    if (call->name != NULL)
        gw_append_sentence(out, "%s —", gw_call_title(call, -1).text);
    if (call->finds_regions)
        gw_append_sentence(
            out, _("The scan comes to %s, which is in no region yet. Mark it %d, and put it in the queue."),
            name(result, step.place).text, mark(result, step, step.place));
    else if (step.place >= 0)
        gw_append_sentence(out, _("The start %s is marked 0 and put in the queue."),
                           name(result, step.place).text);
    else
        gw_append_sentence(out, _("All %s starts are marked 0 and put in the queue, before any is taken."),
                           gw_number(step.added).text);
    if (call->n_states > 1)
        gw_append_sentence(
            out, _("The number in brackets is “%s”. A cell has a mark for each, from left to right."),
            call->state_name != NULL ? _(call->state_name) : _("state"));
    if (call->rival != NULL)
        gw_append_sentence(out, _("Shaded cells with no mark are those that “%s” has by the next move."),
                           gw_call_title(call->rival, -1).text);
    return g_string_free(out, FALSE);
}

static char *tell_move(const GwResult *result, GwQueueStep step)
{
    const GwCall *call = call_of(result);
    const GwNeighbour next = step.neighbour;
    GString *out = g_string_new(NULL);
    gw_append_sentence(out, _("Move %d of %d leads to %s."), step.index + 1, call->n_moves,
                       next.place >= 0 ? name(result, next.place).text
                                       : gw_problem_point_name(gw_result_problem(result), next.point).text);
    if (step.deed == GW_QUEUE_YIELDS)
        gw_append_sentence(out, _("That would be at %d, but “%s” is there at %d. Skip it."),
                           mark(result, step, step.place) + !next.is_free,
                           gw_call_title(call->rival, -1).text, rival_at(result, next.point));
    else if (step.deed == GW_QUEUE_REFUSES)
        gw_append_sentence(out, _("It is %s. Skip it."), _(next.refusal));
    else
        gw_append_sentence(out,
                           step.deed == GW_QUEUE_HAS_SEEN ? _("It has the mark %d already. Skip it.")
                           : next.is_free ? _("The move is free, so mark it %d too, and add it at the front.")
                                          : _("It is new. Mark it %d, and add it at the back."),
                           mark(result, step, next.place));
    return g_string_free(out, FALSE);
}

static char *caption(const GwResult *result, int number)
{
    const GwQueueStep step = gw_queue_step(result, number);
    switch (step.deed) {
    case GW_QUEUE_STARTS:
        return tell_start(result, step);
    case GW_QUEUE_TAKES:
    case GW_QUEUE_FINDS:
        return g_strdup_printf(
            step.deed == GW_QUEUE_TAKES
                ? _("Take %s from the front of the queue. Its mark is %d.")
                : _("Take %s from the front of the queue. It is a goal, and its mark is %d."),
            name(result, step.place).text, mark(result, step, step.place));
    case GW_QUEUE_ENDS:
        return g_strdup(call_of(result)->finds_regions
                            ? _("The queue is empty and the scan is over, so every region has its mark.")
                            : _("The queue is empty, so every cell that can be reached has its mark."));
    default:
        return tell_move(result, step);
    }
}

GwGraph gw_grid_graph(const GwResult *result)
{
    const GwCall *call = call_of(result);
    if (call == NULL)
        return (GwGraph){0};
    const gint64 places = gw_case_cells(result->query.test_case) * call->n_states;
    const gboolean scans = call->finds_regions;
    const gboolean stops = call->aim == GW_AIM_NEAREST;
    const gboolean is_a_deque = call->has_free_steps;
    return (GwGraph){
        .n_places = places <= MOST_PLACES ? (int)places : 0,
        .n_states = call->n_states,
        .n_neighbours = call->n_moves,
        .finds_regions = scans,
        .is_start = is_start,
        .is_goal = stops ? is_goal : NULL,
        .point = point,
        .neighbour = neighbour,
        .name = name,
        .rival_at = call->rival != NULL ? rival_at : NULL,
        .code = {{scans ? N_("for each cell in no region yet:") : NULL, 0, GW_N_QUEUE_DEEDS},
                 {scans ? N_("mark it anew, and queue it") : N_("queue each start, marked 0"), scans,
                  GW_QUEUE_STARTS},
                 {N_("while the queue is not empty:"), scans, GW_N_QUEUE_DEEDS},
                 {call->n_states > 1 ? N_("take the cell and state in front") : N_("take the cell in front"),
                  scans + 1, GW_QUEUE_TAKES},
                 {stops ? N_("a goal? stop") : NULL, 1, GW_QUEUE_FINDS},
                 {N_("for each move:"), scans + 1, GW_N_QUEUE_DEEDS},
                 {N_("not allowed? skip"), scans + 2, GW_QUEUE_REFUSES},
                 {call->rival != NULL ? N_("too late? skip") : NULL, 2, GW_QUEUE_YIELDS},
                 {is_a_deque           ? N_("no cheaper than its mark? skip")
                  : call->n_states > 1 ? N_("seen in that state? skip")
                                       : N_("seen already? skip"),
                  scans + 2, GW_QUEUE_HAS_SEEN},
                 {is_a_deque ? N_("free? mark it alike, and put it in front") : NULL, 2,
                  GW_QUEUE_ADDS_IN_FRONT},
                 {scans ? N_("mark alike, and queue it") : N_("mark it + 1, and queue it"), scans + 2,
                  GW_QUEUE_ADDS},
                 {stops ? N_("there is no way") : N_("the marks give the answer"), 0, GW_QUEUE_ENDS}},
        .caption = caption,
        .only_reaches = scans,
        .is_one_of_many =
            call->n_states > 1 || is_a_deque || ((const GwGridResult *)result)->evaluation.calls->len > 1,
        .asked = asked,
        .could_go = could_go};
}

const GwStory gw_grid_queue[GW_N_GRAINS] = GW_QUEUE_STORIES(N_(
    "The queue is shown for a search that has a cell to start from, and at most 1,000,000 cells × states."));
