#include "core/problems/navigation/strategies/slots.h"

/* A candidate that does not exist has offset -1, and so rules nothing out. */
enum { OWN_CELL = GW_VIEW_CENTRE, LAST_AHEAD = 3 };

static const int slots[] = {GW_SLOT_MARKER, 0, 4, 1, 2, 3, 5, 6, GW_SLOT_KEY};
static const GwPoint slot_offsets[] = {{1, 0}, {0, 1}, {1, 1}, {2, 1}, {2, 0},
                                       {0, 2}, {1, 2}, {0, 0}, {2, 2}};

int gw_slot_of(GwPoint cell, GwPoint marker)
{
    return slots[gw_tile_index(cell, marker)];
}

GwPoint gw_slot_offset(int slot)
{
    return slot_offsets[slot];
}

static gboolean is_used(const int *offsets, int offset)
{
    for (int i = 0; i < GW_MAX_CANDIDATES; i++)
        if (offsets[i] == offset)
            return TRUE;
    return FALSE;
}

/* Renumbers a sequence that has lost one member, and back. */
static int close_gap(int value, int gap)
{
    return value - (value > gap);
}

static int open_gap(int value, int gap)
{
    return value + (value >= gap);
}

static gboolean never(int candidate)
{
    return FALSE;
}

static gboolean always(int candidate)
{
    return TRUE;
}

/* 14: a flag for each of the nine offsets. */

static gboolean any_phase(const int *offsets)
{
    return TRUE;
}

static int flag_14(int candidate, int offset, int key)
{
    return GW_FIRST_NEAR_FLAG + offset;
}

static int offset_14(int candidate, int flag, int key)
{
    return flag - GW_FIRST_NEAR_FLAG;
}

/* 13: a candidate stands on its own slot under one phase only, and seven cannot rule out nine. */

static gboolean none_on_own_slot(const int *offsets)
{
    return !is_used(offsets, OWN_CELL);
}

static int flag_13(int candidate, int offset, int key)
{
    return GW_FIRST_NEAR_FLAG + close_gap(offset, OWN_CELL);
}

static int offset_13(int candidate, int flag, int key)
{
    return open_gap(flag - GW_FIRST_NEAR_FLAG, OWN_CELL);
}

/* 12: seven candidates leave one of those eight offsets unused, and the key names it. */

static int key_12(const int *offsets)
{
    int unused = 0;
    while (is_used(offsets, open_gap(unused, OWN_CELL)))
        unused++;
    return 1 + unused;
}

static int flag_12(int candidate, int offset, int key)
{
    return GW_FIRST_NEAR_FLAG + close_gap(close_gap(offset, OWN_CELL), key - 1);
}

static int offset_12(int candidate, int flag, int key)
{
    return open_gap(open_gap(flag - GW_FIRST_NEAR_FLAG, key - 1), OWN_CELL);
}

/*
 * 10: candidates 0..3 may use the marker's own number, which gives them six flags. The phase cuts their
 * offsets to six as well: 0 and 1 are kept off their near cell's row, 2 and 3 off its column. Two candidates
 * cannot rule out three rows, nor three columns. Candidates 4..6 have five flags, and one bit of the key
 * each.
 */

static gboolean ahead_are_off_axis(const int *offsets)
{
    for (int i = 0; i <= LAST_AHEAD; i++) {
        const GwPoint offset = gw_view_offset(offsets[i]);
        if (offsets[i] >= 0 && (i < 2 ? offset.y : offset.x) == 0)
            return FALSE;
    }
    return TRUE;
}

static gboolean is_behind(int candidate)
{
    return candidate > LAST_AHEAD;
}

static int key_10(const int *offsets)
{
    int bits = 0;
    for (int i = LAST_AHEAD + 1; i < GW_MAX_CANDIDATES; i++)
        bits |= (offsets[i] >= 5) << (i - LAST_AHEAD - 1);
    return 1 + bits;
}

static int flag_10(int candidate, int offset, int key)
{
    const GwPoint to = gw_view_offset(offset);
    if (is_behind(candidate))
        return GW_FIRST_NEAR_FLAG + offset % 5;
    return GW_FIRST_NEAR_FLAG + (candidate < 2 ? 3 * (to.y > 0) + to.x + 1 : 3 * (to.x > 0) + to.y + 1);
}

static int offset_10(int candidate, int flag, int key)
{
    const int code = flag - GW_FIRST_NEAR_FLAG;
    if (is_behind(candidate))
        return code + 5 * ((key - 1) >> (candidate - LAST_AHEAD - 1) & 1);
    const int side = 2 * (code / 3);
    const int along = code % 3;
    return candidate < 2 ? 3 * side + along : 3 * along + side;
}

#define GUIDES(candidate)                 \
    {                                     \
        GW_FLAG_GUIDES, 1U << (candidate) \
    }
#define ALL_BUT_THE_KEY                                                                                    \
    {GW_FLAG_MARKS, 0, N_("marker"), N_("Marker")}, GUIDES(0), GUIDES(4), GUIDES(1), GUIDES(2), GUIDES(3), \
        GUIDES(5), GUIDES(6)
#define BY_SLOTS gw_slots_anna, gw_slots_bruno, gw_slots_explain_view, gw_slots_explain_flag

static const GwFlagUse without_key[] = {ALL_BUT_THE_KEY, {GW_FLAG_SPARE}};
static const GwFlagUse with_key[] = {ALL_BUT_THE_KEY, {GW_FLAG_SHARED, 0, N_("key"), N_("Key")}};

const GwStrategy gw_strategy_14 = {
    14, N_("Four flags point to a far candidate, nine place a near one exactly, and one is the marker."),
    without_key, BY_SLOTS, .rules = &(const GwSlotCode){any_phase, NULL, flag_14, offset_14, never}};

const GwStrategy gw_strategy_13 = {
    13,
    N_("Anna shifts the pattern until no candidate stands on its own slot, so eight near flags are enough."),
    without_key, BY_SLOTS, .rules = &(const GwSlotCode){none_on_own_slot, NULL, flag_13, offset_13, never}};

const GwStrategy gw_strategy_12 = {
    12,
    N_("Seven candidates leave one of the eight offsets unused. The key names it, so seven near flags are enough."),
    with_key, BY_SLOTS, .rules = &(const GwSlotCode){none_on_own_slot, key_12, flag_12, offset_12, always}};

const GwStrategy gw_strategy_10 = {
    10,
    N_("Candidates 0 to 3 share the marker’s number, and the shift leaves each six offsets. "
       "Candidates 4 to 6 keep one bit each in the key."),
    with_key, BY_SLOTS,
    .rules = &(const GwSlotCode){ahead_are_off_axis, key_10, flag_10, offset_10, is_behind}};
