#include "core/problems/navigation/anna-story.h"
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

static int flag_14(int candidate, int offset, int key)
{
    return GW_FIRST_NEAR_FLAG + offset;
}

static int offset_14(int candidate, int flag, int key)
{
    return flag - GW_FIRST_NEAR_FLAG;
}

/* 13: a candidate stands on its own slot under one phase only, and seven cannot rule out nine. */

static const char *on_own_slot(int candidate, int offset)
{
    return offset == OWN_CELL ? N_("Candidate %d would stand on its own slot, which takes a ninth near flag.")
                              : NULL;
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

static GwAnnaStep *tell_key_12(GArray *steps, const int *offsets, int key)
{
    const int unused = open_gap(key - 1, OWN_CELL);
    GwAnnaStep *step = gw_anna_step(
        steps,
        _("Seven candidates cannot use all eight places about a near cell. None is %s, which is place %d. The key says so, and no flag is spent on that place."),
        gw_offset_name(gw_view_offset(unused)).text, key);
    step->table = (GwNineTable){_("Places about a near cell"), .lit = 1U << unused, .struck = 1U << OWN_CELL};
    for (int offset = 0; offset < GW_VIEW_CELLS; offset++)
        gw_nine_table_write(&step->table, offset,
                            offset != OWN_CELL ? gw_number(1 + close_gap(offset, OWN_CELL)).text : "");
    for (int i = 0; i < GW_MAX_CANDIDATES; i++)
        if (offsets[i] >= 0)
            step->table.candidates[offsets[i]] |= 1U << i;
    return step;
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

static const char *on_its_axis(int candidate, int offset)
{
    if (candidate < 2 && gw_view_offset(offset).y == 0)
        return N_(
            "Candidate %d would be in the row of its near cell. It has six near flags, for the rows above and below.");
    if (candidate >= 2 && candidate <= LAST_AHEAD && gw_view_offset(offset).x == 0)
        return N_(
            "Candidate %d would be in the column of its near cell. It has six near flags, for the columns to each side.");
    return NULL;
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

static GwAnnaStep *tell_key_10(GArray *steps, const int *offsets, int key)
{
    const int bits = key - 1;
    GwAnnaStep *step = gw_anna_step(
        steps,
        _("Candidates 4, 5 and 6 have only five near flags for nine places, so each keeps a bit in the key, to say which half. The key is 1 + %d + 2 × %d + 4 × %d = %d."),
        bits & 1, bits >> 1 & 1, bits >> 2, key);
    step->table = (GwNineTable){_("The key’s bits")};
    for (int offset = 0; offset < GW_VIEW_CELLS; offset++)
        gw_nine_table_write(&step->table, offset, gw_phrase(_("bit %d"), offset / 5).text);
    for (int i = LAST_AHEAD + 1; i < GW_MAX_CANDIDATES; i++) {
        if (offsets[i] >= 0) {
            step->table.candidates[offsets[i]] |= 1U << i;
            step->table.lit |= 1U << offsets[i];
        }
    }
    return step;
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
#define BY_SLOTS gw_slots_anna, gw_slots_bruno, gw_slots_explain_view, gw_slots_explain_flag, gw_slots_tell

static const GwFlagUse without_key[] = {ALL_BUT_THE_KEY, {GW_FLAG_SPARE}};
static const GwFlagUse with_key[] = {ALL_BUT_THE_KEY, {GW_FLAG_SHARED, 0, N_("key"), N_("Key")}};

const GwStrategy gw_strategy_14 = {
    .largest_flag = 14,
    .idea = N_("Four flags point to a far candidate, nine place a near one exactly, and one is the marker."),
    .tile = without_key,
    .anna = BY_SLOTS,
    .rules = &(const GwSlotCode){NULL, NULL, flag_14, offset_14, never,
                                 N_("Four far flags, nine near ones and the marker make 14.")}};

const GwStrategy gw_strategy_13 = {
    .largest_flag = 13,
    .idea = N_(
        "Anna shifts the pattern until no candidate stands on its own slot, so eight near flags are enough."),
    .tile = without_key,
    .anna = BY_SLOTS,
    .rules = &(const GwSlotCode){
        on_own_slot, NULL, flag_13, offset_13, never,
        N_("The shift saved one: four far flags, eight near ones and the marker make 13.")}};

const GwStrategy gw_strategy_12 = {
    .largest_flag = 12,
    .idea = N_(
        "Seven candidates leave one of the eight offsets unused. The key names it, so seven near flags are enough."),
    .tile = with_key,
    .anna = BY_SLOTS,
    .rules = &(const GwSlotCode){
        on_own_slot, key_12, flag_12, offset_12, always,
        N_("The key saved another: four far flags, seven near ones and the marker make 12."), tell_key_12}};

const GwStrategy gw_strategy_10 = {
    .largest_flag = 10,
    .idea = N_("Candidates 0 to 3 share the marker’s number, and the shift leaves each six offsets. "
               "Candidates 4 to 6 keep one bit each in the key."),
    .tile = with_key,
    .anna = BY_SLOTS,
    .rules = &(const GwSlotCode){
        on_its_axis, key_10, flag_10, offset_10, is_behind,
        N_("Four far flags and six near ones make 10, and the marker needs no number of its own."),
        tell_key_10, LAST_AHEAD + 1}};
