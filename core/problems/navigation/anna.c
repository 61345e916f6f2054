#include "core/problems/navigation/anna.h"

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

GwPlan gw_anna_plan(const GwStrategy *strategy, const GwIsland *island)
{
    for (int shift = 0; shift < 9; shift++) {
        const GwPoint phase = {shift % 3, shift / 3};
        int offsets[GW_MAX_CANDIDATES];
        for (int i = 0; i < GW_MAX_CANDIDATES; i++)
            offsets[i] = gw_point_exists(island->candidates[i])
                             ? offset_number(near_offset(phase, island->candidates[i], i))
                             : -1;
        if (strategy->accepts_phase(offsets))
            return (GwPlan){phase, strategy->choose_key != NULL ? strategy->choose_key(offsets) : 1};
    }
    g_assert_not_reached();
}

GwPoint gw_anna_near_cell(const GwPlan *plan, const GwIsland *island, int candidate)
{
    const GwPoint at = island->candidates[candidate];
    const GwPoint offset = near_offset(plan->phase, at, candidate);
    return (GwPoint){at.x - offset.x, at.y - offset.y};
}

gint32 gw_anna_flag(const GwStrategy *strategy, const GwPlan *plan, const GwIsland *island, GwPoint cell)
{
    const int slot = gw_slot_of(cell, plan->phase);
    if (slot == GW_SLOT_MARKER)
        return strategy->largest_flag;
    if (slot == GW_SLOT_KEY)
        return plan->key;
    if (!gw_point_exists(island->candidates[slot]))
        return 1;

    const GwPoint offset = {island->candidates[slot].x - cell.x, island->candidates[slot].y - cell.y};
    if (ABS(offset.x) >= 2)
        return 1 + (offset.x > 0 ? GW_EAST : GW_WEST);
    if (ABS(offset.y) >= 2)
        return 1 + (offset.y > 0 ? GW_SOUTH : GW_NORTH);
    return strategy->near_flag(slot, offset_number(offset), plan->key);
}

/*
 * A flag differs from the one three rows above only on a near cell, or three rows below one. So all but the
 * first three rows are copies with a few cells written again.
 */
void gw_anna_write(const GwStrategy *strategy, const GwPlan *plan, const GwIsland *island, gint32 *flags)
{
    const int size = island->size;
    GwPoint near[GW_MAX_CANDIDATES];
    for (int i = 0; i < GW_MAX_CANDIDATES; i++)
        near[i] = gw_point_exists(island->candidates[i]) ? gw_anna_near_cell(plan, island, i) : GW_NOWHERE;

    for (int y = 0; y < size; y++) {
        gint32 *row = flags + (gsize)y * size;
        if (y < 3) {
            for (int x = 0; x < size; x++)
                row[x] = gw_anna_flag(strategy, plan, island, (GwPoint){x, y});
            continue;
        }
        memcpy(row, row - 3 * (gsize)size, size * sizeof *row);
        for (int i = 0; i < GW_MAX_CANDIDATES; i++)
            if (near[i].y == y || near[i].y == y - 3)
                row[near[i].x] = gw_anna_flag(strategy, plan, island, (GwPoint){near[i].x, y});
    }
}
