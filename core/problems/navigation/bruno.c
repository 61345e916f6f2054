#include "core/problems/navigation/bruno.h"

enum { LAST_AHEAD_SLOT = 3, LARGEST_KEY = 8 };

/* The cell of the view that is in this slot, if the marker is that cell. */
static int cell_of_slot(int marker, int slot)
{
    const GwPoint offset = gw_slot_offset(slot);
    return (marker / 3 + offset.y) % 3 * 3 + (marker + offset.x) % 3;
}

/*
 * The slots of candidates 0..3 lie "ahead" of the marker, and the other four slots are their negatives mod 3.
 * So of two cells exactly one is ahead of the other, and only the marker has all its lookalikes ahead of it.
 */
static int find_marker(const GwView *view, gint32 number, int *lookalikes)
{
    int showing = 0;
    for (int i = 0; i < GW_VIEW_CELLS; i++)
        showing += view->flags[i] == number;
    *lookalikes = showing - 1;
    for (int i = 0; i < GW_VIEW_CELLS; i++) {
        if (view->flags[i] != number)
            continue;
        int ahead = 0;
        for (int slot = 0; slot <= LAST_AHEAD_SLOT; slot++)
            ahead += view->flags[cell_of_slot(i, slot)] == number;
        if (ahead == *lookalikes)
            return i;
    }
    return -1;
}

static GwAction step_toward(GwPoint place)
{
    if (place.x != 0)
        return place.x > 0 ? GW_EAST : GW_WEST;
    if (place.y != 0)
        return place.y > 0 ? GW_SOUTH : GW_NORTH;
    return GW_STAY;
}

gboolean gw_bruno_reason(const GwStrategy *strategy, int count, const GwView *view, GwReasoning *reasoning)
{
    for (int i = 0; i < GW_VIEW_CELLS; i++)
        if (view->flags[i] < 1 || view->flags[i] > strategy->largest_flag)
            return FALSE;
    reasoning->marker = find_marker(view, strategy->largest_flag, &reasoning->marker_lookalikes);
    if (reasoning->marker < 0)
        return FALSE;
    reasoning->key =
        strategy->choose_key != NULL ? view->flags[cell_of_slot(reasoning->marker, GW_SLOT_KEY)] : 0;
    if (reasoning->key > LARGEST_KEY)
        return FALSE;

    for (int i = 0; i < count; i++) {
        GwClue *clue = &reasoning->clues[i];
        const int cell = cell_of_slot(reasoning->marker, i);
        const gint32 flag = view->flags[cell];
        if (flag < GW_FIRST_NEAR_FLAG) {
            *clue = (GwClue){cell, FALSE, GW_NOWHERE, (GwAction)(flag - 1)};
            continue;
        }
        const int offset = strategy->near_offset(i, flag, reasoning->key);
        if (offset >= GW_VIEW_CELLS)
            return FALSE;
        const GwPoint to_flag = gw_view_offset(cell);
        const GwPoint onward = gw_view_offset(offset);
        const GwPoint candidate = {to_flag.x + onward.x, to_flag.y + onward.y};
        *clue = (GwClue){cell, TRUE, candidate, step_toward(candidate)};
    }
    return TRUE;
}

GwActions gw_bruno(const GwStrategy *strategy, int count, const GwView *view)
{
    GwActions answer = {0};
    GwReasoning reasoning;
    if (!gw_bruno_reason(strategy, count, view, &reasoning))
        return answer;
    answer.length = (guint8)count;
    for (int i = 0; i < count; i++)
        answer.toward[i] = (guint8)reasoning.clues[i].action;
    return answer;
}
