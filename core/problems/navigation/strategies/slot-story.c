/* Anna's story for strategies 14, 13, 12 and 10. */
#include "core/problems/navigation/anna-story.h"
#include "core/problems/navigation/strategies/slots.h"

static guint bit_of_slot(int slot)
{
    return 1U << (3 * gw_slot_offset(slot).y + gw_slot_offset(slot).x);
}

static char *object(const GwStrategy *strategy, const GwIsland *island, GwPoint phase, int candidate,
                    GwPoint *cell)
{
    const GwSlotCode *code = strategy->rules;
    const char *why = code->rules_out(candidate, gw_slots_offset_of(island, phase, candidate));
    if (why == NULL)
        return NULL;
    *cell = gw_slots_near_cell(island, phase, candidate);
    return g_strdup_printf(_(why), candidate);
}

static void tell_marker(GArray *steps, const GwStrategy *strategy, const GwIsland *island)
{
    const GwSlotCode *code = strategy->rules;
    GwAnnaStep *step = gw_anna_step(
        steps,
        _("The marker gets the largest flag, %d. Once Bruno has found it, he knows the slot of every cell that he sees."),
        strategy->largest_flag);
    step->table = gw_tile_table(strategy, island);
    step->written = step->lit = step->table.lit = bit_of_slot(GW_SLOT_MARKER);
    if (code->sharing_slots == 0)
        return;
    step = gw_anna_step(
        steps,
        _("These four slots are “ahead” of the marker, and may show %d too. Of any two cells in a view, just one is ahead of the other, so the marker is the %d that has every other ahead of it."),
        strategy->largest_flag, strategy->largest_flag);
    step->table = gw_tile_table(strategy, island);
    for (int slot = 0; slot < code->sharing_slots; slot++)
        step->lit = step->table.lit |= bit_of_slot(slot);
}

static void tell_candidate(GArray *steps, const GwStrategy *strategy, const GwIsland *island,
                           GwSlotChoice choice, int candidate)
{
    const GwSlotCode *code = strategy->rules;
    const int own = gw_slots_offset_of(island, choice.phase, candidate);
    GwNineTable table = {_("Its near flags"), .lit = 1U << own};
    int count = 0;
    for (int offset = 0; offset < GW_VIEW_CELLS; offset++) {
        const int flag = code->near_flag(candidate, offset, choice.key);
        const gboolean is_possible =
            (code->rules_out == NULL || code->rules_out(candidate, offset) == NULL) &&
            code->near_offset(candidate, flag, choice.key) == offset;
        gw_nine_table_write(&table, offset, is_possible ? gw_number(flag).text : "");
        table.struck |= (guint)!is_possible << offset;
        count += is_possible;
    }
    table.candidates[own] = 1U << candidate;
    GwAnnaStep *step = gw_anna_step(
        steps,
        _("Candidate %d’s slot says 1 to 4 for east, west, south and north. Only one of its cells is near, and that says where exactly: %s is flag %d, one of its %d near flags."),
        candidate, gw_offset_name(gw_view_offset(own)).text, code->near_flag(candidate, own, choice.key),
        count);
    step->table = table;
    step->written |= bit_of_slot(candidate);
    step->candidates = 1U << candidate;
    step->near_cells[candidate] = gw_slots_near_cell(island, choice.phase, candidate);
}

void gw_slots_tell(const GwStrategy *strategy, const GwIsland *island, const GwPlan *plan,
                   const gint32 *flags, int party, GArray *steps)
{
    const GwSlotCode *code = strategy->rules;
    const GwSlotChoice choice = gw_slots_choose(strategy, island);
    gw_anna_step(
        steps, _("Anna repeats a 3×3 pattern of slots, so every view holds each slot once. Strategy %d: %s"),
        strategy->largest_flag, _(strategy->idea))
        ->table = gw_tile_table(strategy, island);
    if (code->rules_out != NULL)
        gw_tell_phases(steps, strategy, island, object, choice.phase);
    tell_marker(steps, strategy, island);
    if (code->tell_key != NULL) {
        int offsets[GW_MAX_CANDIDATES];
        for (int i = 0; i < GW_MAX_CANDIDATES; i++)
            offsets[i] = gw_slots_offset_of(island, choice.phase, i);
        GwAnnaStep *step = code->tell_key(steps, offsets, choice.key);
        step->written |= step->lit = bit_of_slot(GW_SLOT_KEY);
        for (int i = 0; i < GW_MAX_CANDIDATES; i++)
            if (offsets[i] >= 0 && code->needs_key(i))
                step->near_cells[i] = gw_slots_near_cell(island, choice.phase, i);
    }
    for (int i = 0; i < GW_MAX_CANDIDATES; i++)
        if (gw_point_exists(island->candidates[i]))
            tell_candidate(steps, strategy, island, choice, i);
    GwAnnaStep *last = gw_anna_step(steps, "%s %s", _("Any slot that is left gets 1."), _(code->sum));
    last->written = GW_ALL_NINE;
    last->table = gw_tile_table(strategy, island);
}
