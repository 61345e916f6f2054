/* Bruno's side, and his reasons in words. */
#include "core/problems/navigation/strategies/slots.h"

enum { LAST_AHEAD_SLOT = 3, LARGEST_KEY = 8 };

/* What one candidate's slot told him. Places are relative to his own cell. */
typedef struct {
    int cell; /* in the view */
    gboolean is_near;
    GwPoint candidate; /* only if near */
    GwAction action;
} Clue;

typedef struct {
    int marker;            /* in the view */
    int marker_lookalikes; /* other cells that show the marker's number */
    int key;               /* 0 if the strategy has none */
    Clue clues[GW_MAX_CANDIDATES];
} Reasoning;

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

static gboolean reason(const GwStrategy *strategy, int count, const GwView *view, Reasoning *reasoning)
{
    const GwSlotCode *code = strategy->rules;
    for (int i = 0; i < GW_VIEW_CELLS; i++)
        if (view->flags[i] < 1 || view->flags[i] > strategy->largest_flag)
            return FALSE;
    reasoning->marker = find_marker(view, strategy->largest_flag, &reasoning->marker_lookalikes);
    if (reasoning->marker < 0)
        return FALSE;
    reasoning->key = code->choose_key != NULL ? view->flags[cell_of_slot(reasoning->marker, GW_SLOT_KEY)] : 0;
    if (reasoning->key > LARGEST_KEY)
        return FALSE;

    for (int i = 0; i < count; i++) {
        Clue *clue = &reasoning->clues[i];
        const int cell = cell_of_slot(reasoning->marker, i);
        const gint32 flag = view->flags[cell];
        if (flag < GW_FIRST_NEAR_FLAG) {
            *clue = (Clue){cell, FALSE, GW_NOWHERE, (GwAction)(flag - 1)};
            continue;
        }
        const int offset = code->near_offset(i, flag, reasoning->key);
        if (offset >= GW_VIEW_CELLS)
            return FALSE;
        const GwPoint to_flag = gw_view_offset(cell);
        const GwPoint onward = gw_view_offset(offset);
        const GwPoint candidate = {to_flag.x + onward.x, to_flag.y + onward.y};
        *clue = (Clue){cell, TRUE, candidate, gw_action_toward(candidate)};
    }
    return TRUE;
}

GwActions gw_slots_bruno(const GwStrategy *strategy, int count, const GwView *view)
{
    GwActions answer = {0};
    Reasoning reasoning;
    if (!reason(strategy, count, view, &reasoning))
        return answer;
    answer.length = (guint8)count;
    for (int i = 0; i < count; i++)
        answer.toward[i] = (guint8)reasoning.clues[i].action;
    return answer;
}

static char *describe_marker(const GwStrategy *strategy, const Reasoning *reasoning)
{
    const char *where = gw_view_cell_name(reasoning->marker);
    if (reasoning->marker_lookalikes == 0)
        return g_strdup_printf(_("the only %d, %s, is the marker"), strategy->largest_flag, where);
    return g_strdup_printf(
        _("%d flags show %d, and the one %s is the marker, because the rest are in the slots of candidates 0 to 3 from there"),
        reasoning->marker_lookalikes + 1, strategy->largest_flag, where);
}

static char *describe_clue(const GwStrategy *strategy, const GwView *view, const Reasoning *reasoning,
                           int candidate)
{
    const Clue *clue = &reasoning->clues[candidate];
    const char *where = gw_view_cell_name(clue->cell);
    const gint32 flag = view->flags[clue->cell];
    if (!clue->is_near)
        return g_strdup_printf(_("candidate %d’s slot, %s, shows %d, which says far %s"), candidate, where,
                               flag, gw_action_name(clue->action));
    if (((const GwSlotCode *)strategy->rules)->needs_key(candidate))
        return g_strdup_printf(_("candidate %d’s slot, %s, shows %d, which with key %d puts the party %s"),
                               candidate, where, flag, reasoning->key, gw_offset_name(clue->candidate).text);
    return g_strdup_printf(_("candidate %d’s slot, %s, shows %d, which puts the party %s"), candidate, where,
                           flag, gw_offset_name(clue->candidate).text);
}

gboolean gw_slots_explain_view(const GwStrategy *strategy, int count, const GwView *view, int party,
                               GwExplanation *explanation)
{
    const GwSlotCode *code = strategy->rules;
    Reasoning reasoning;
    if (!reason(strategy, count, view, &reasoning))
        return FALSE;
    for (int i = 0; i < GW_VIEW_CELLS; i++)
        explanation->uses[i] =
            strategy->tile[gw_tile_index(gw_view_offset(i), gw_view_offset(reasoning.marker))];
    explanation->bearings = describe_marker(strategy, &reasoning);
    if (party < 0)
        return TRUE;

    explanation->reading = describe_clue(strategy, view, &reasoning, party);
    explanation->action = reasoning.clues[party].action;
    for (int i = 0; i < GW_VIEW_CELLS; i++) {
        const int flag = code->near_flag(party, i, reasoning.key);
        explanation->near_flags[i] = code->near_offset(party, flag, reasoning.key) == i ? flag : 0;
    }
    return TRUE;
}
