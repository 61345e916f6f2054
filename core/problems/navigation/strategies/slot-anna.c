/* Anna's side: from the candidates to a flag on every cell. */
#include "core/problems/navigation/strategies/slots.h"

/* The one of -1, 0 and 1 that leads from a cell of the slot to the coordinate. */
static int near_step(int coordinate, int slot_coordinate)
{
    return (coordinate - slot_coordinate + 7) % 3 - 1;
}

static int offset_number(GwPoint offset)
{
    return 3 * (offset.y + 1) + offset.x + 1;
}

static GwPoint near_offset(GwPoint phase, GwPoint at, int candidate)
{
    const GwPoint slot = gw_slot_offset(candidate);
    return (GwPoint){near_step(at.x, phase.x + slot.x), near_step(at.y, phase.y + slot.y)};
}

int gw_slots_offset_of(const GwIsland *island, GwPoint phase, int candidate)
{
    const GwPoint at = island->candidates[candidate];
    return gw_point_exists(at) ? offset_number(near_offset(phase, at, candidate)) : -1;
}

GwSlotChoice gw_slots_choose(const GwStrategy *strategy, const GwIsland *island)
{
    const GwSlotCode *code = strategy->rules;
    for (int shift = 0; shift < 9; shift++) {
        const GwPoint phase = {shift % 3, shift / 3};
        int offsets[GW_MAX_CANDIDATES];
        gboolean will_do = TRUE;
        for (int i = 0; i < GW_MAX_CANDIDATES; i++) {
            offsets[i] = gw_slots_offset_of(island, phase, i);
            will_do &= offsets[i] < 0 || code->rules_out == NULL || code->rules_out(i, offsets[i]) == NULL;
        }
        if (will_do)
            return (GwSlotChoice){phase, code->choose_key != NULL ? code->choose_key(offsets) : 1};
    }
    g_assert_not_reached();
}

GwPoint gw_slots_near_cell(const GwIsland *island, GwPoint phase, int candidate)
{
    const GwPoint at = island->candidates[candidate];
    const GwPoint offset = near_offset(phase, at, candidate);
    return (GwPoint){at.x - offset.x, at.y - offset.y};
}

gint32 gw_slots_flag(const GwStrategy *strategy, const GwSlotChoice *choice, const GwIsland *island,
                     GwPoint cell)
{
    const GwSlotCode *code = strategy->rules;
    const int slot = gw_slot_of(cell, choice->phase);
    if (slot == GW_SLOT_MARKER)
        return strategy->largest_flag;
    if (slot == GW_SLOT_KEY)
        return choice->key;
    if (!gw_point_exists(island->candidates[slot]))
        return 1;

    const GwPoint offset = {island->candidates[slot].x - cell.x, island->candidates[slot].y - cell.y};
    if (ABS(offset.x) >= 2)
        return 1 + (offset.x > 0 ? GW_EAST : GW_WEST);
    if (ABS(offset.y) >= 2)
        return 1 + (offset.y > 0 ? GW_SOUTH : GW_NORTH);
    return code->near_flag(slot, offset_number(offset), choice->key);
}

/* Along a row, a flag differs from the one three cells before only about its candidate's column. */
static void write_row(const GwStrategy *strategy, const GwSlotChoice *choice, const GwIsland *island, int y,
                      gint32 *row)
{
    for (int first = 0; first < MIN(island->size, 3); first++) {
        const int slot = gw_slot_of((GwPoint){first, y}, choice->phase);
        const int column = slot < GW_MAX_CANDIDATES ? island->candidates[slot].x : 0;
        for (int x = first; x < island->size; x += 3)
            row[x] = x == first || (x - 4 <= column && column <= x + 1)
                         ? gw_slots_flag(strategy, choice, island, (GwPoint){x, y})
                         : row[x - 3];
    }
}

/*
 * A flag differs from the one three rows above only on a near cell, or three rows below one. So all but the
 * first three rows are copies with a few cells written again.
 */
GwPlan gw_slots_anna(const GwStrategy *strategy, const GwIsland *island, gint32 *flags)
{
    const int size = island->size;
    const GwSlotChoice choice = gw_slots_choose(strategy, island);
    GwPlan plan = {choice.phase};
    GwPoint *near = plan.near_cells;
    for (int i = 0; i < GW_MAX_CANDIDATES; i++)
        near[i] =
            gw_point_exists(island->candidates[i]) ? gw_slots_near_cell(island, choice.phase, i) : GW_NOWHERE;

    for (int y = 0; y < size; y++) {
        gint32 *row = flags + (gsize)y * size;
        if (y < 3) {
            write_row(strategy, &choice, island, y, row);
            continue;
        }
        memcpy(row, row - 3 * (gsize)size, size * sizeof *row);
        for (int i = 0; i < GW_MAX_CANDIDATES; i++)
            if (near[i].y == y || near[i].y == y - 3)
                row[near[i].x] = gw_slots_flag(strategy, &choice, island, (GwPoint){near[i].x, y});
    }
    return plan;
}

char *gw_slots_explain_flag(const GwStrategy *strategy, const GwIsland *island, const GwPlan *plan,
                            const gint32 *flags, GwPoint cell)
{
    const GwSlotCode *code = strategy->rules;
    const gint32 flag = flags[cell.y * island->size + cell.x];
    const int slot = gw_slot_of(cell, plan->phase);
    if (slot == GW_SLOT_MARKER)
        return g_strdup_printf(_("Flag %d is the marker: from it Bruno knows every slot."), flag);
    if (slot == GW_SLOT_KEY && code->choose_key == NULL)
        return g_strdup_printf(_("Flag %d fills the key’s slot, which this strategy does not need."), flag);
    if (slot == GW_SLOT_KEY)
        return g_strdup_printf(
            _("Flag %d is the key: it completes the near flags, and is the same all over the island."), flag);
    return gw_slots_explain_candidate_flag(island, slot, flag, cell);
}

char *gw_slots_explain_candidate_flag(const GwIsland *island, int slot, gint32 flag, GwPoint cell)
{
    const GwPoint candidate = island->candidates[slot];
    if (!gw_point_exists(candidate))
        return g_strdup_printf(_("Flag %d fills the slot of candidate %d, which does not exist."), flag,
                               slot);
    if (flag < GW_FIRST_NEAR_FLAG)
        return g_strdup_printf(_("Flag %d says that candidate %d is at least two cells %s."), flag, slot,
                               gw_action_name(flag - 1));
    return g_strdup_printf(_("Flag %d is candidate %d’s near flag: it is %s."), flag, slot,
                           gw_offset_name((GwPoint){candidate.x - cell.x, candidate.y - cell.y}).text);
}
