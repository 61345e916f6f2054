/* Bruno's side of strategy 8, and its reasons in words. */
#include "core/problems/navigation/strategies/rows.h"
#include "core/problems/navigation/strategies/slots.h"

/* The slots behind the marker are always low. Every other slot has the marker behind it. */
enum { SLOTS_BEHIND = 1 << 2 | 1 << 6 | 1 << 7 | 1 << 8, LARGEST_LONE_FLAG = GW_LONE_FLAG_HERE + 1 };

/* The cell of the view that is in this slot, if the marker is that cell. */
static int cell_of_slot(int marker, int slot)
{
    return (marker / 3 + slot / 3) % 3 * 3 + (marker + slot) % 3;
}

static guint cells_behind(int marker)
{
    guint cells = 0;
    for (int slot = 0; slot < GW_VIEW_CELLS; slot++)
        if ((SLOTS_BEHIND >> slot & 1) != 0)
            cells |= 1U << cell_of_slot(marker, slot);
    return cells;
}

/* The one high flag with four low ones behind it, or -1. */
static int find_marker(const GwView *view)
{
    guint high = 0;
    for (int i = 0; i < GW_VIEW_CELLS; i++)
        high |= (guint)(view->flags[i] >= GW_FIRST_HIGH_FLAG) << i;
    for (int i = 0; i < GW_VIEW_CELLS; i++)
        if ((high >> i & 1U) != 0 && (high & cells_behind(i)) == 0)
            return i;
    return -1;
}

/* Three flags from west to east, the first of them in this slot. One that is out of its range counts as the
 * nearest. */
static const char *read_row(const gint32 *flags, int first_slot, int *digits)
{
    const int row = first_slot / 3;
    for (int i = 0; i < 3; i++) {
        const GwRowSlot *slot = &gw_row_slots[3 * row + (first_slot + i) % 3];
        digits[i] = CLAMP(flags[i], slot->first_flag, slot->first_flag + slot->digits - 1) - slot->first_flag;
    }
    return gw_rows_look_up(row, first_slot % 3, digits);
}

/* The lone candidate's flag says as much as a reading does. */
static char read_lone_flag(const gint32 *flags, int first_slot)
{
    const int cell = GW_LONE_SLOT - first_slot;
    const gint32 flag = CLAMP(flags[cell], 1, LARGEST_LONE_FLAG);
    if (flag <= 1 + GW_NORTH)
        return "EWSN"[flag - 1];
    const int columns = cell - 1 + flag - GW_LONE_FLAG_HERE;
    return columns > 0 ? 'E' : columns < 0 ? 'W' : 'o';
}

/* Where the party is from Bruno, or a place in that direction, by a reading of a row so far south of him. */
static GwPoint place_of(char reading, int south)
{
    switch (reading) {
    case 'E':
    case 'W':
        return (GwPoint){reading == 'E' ? 1 : -1, 0};
    case 'N':
    case 'S':
        return (GwPoint){0, reading == 'S' ? 1 : -1};
    default:
        return (GwPoint){0, south + (reading == 'v') - (reading == '^')};
    }
}

static int first_slot_of(int view_row, int marker)
{
    return gw_tile_index(gw_view_offset(3 * view_row), gw_view_offset(marker));
}

static GwActions bruno(const GwStrategy *strategy, int count, const GwView *view)
{
    const int marker = MAX(find_marker(view), 0);
    GwActions answer = {.length = (guint8)count};
    for (int view_row = 0; view_row < 3; view_row++) {
        const gint32 *flags = &view->flags[3 * view_row];
        const int first_slot = first_slot_of(view_row, marker);
        int digits[3];
        const char *entry = read_row(flags, first_slot, digits);
        for (int i = 0; i < 2; i++)
            answer.toward[gw_row_candidates[first_slot / 3][i]] =
                (guint8)gw_action_toward(place_of(entry[i], view_row - 1));
        if (first_slot / 3 == GW_LONE_SLOT / 3)
            answer.toward[GW_LONE_CANDIDATE] =
                (guint8)gw_action_toward(place_of(read_lone_flag(flags, first_slot), view_row - 1));
    }
    return answer;
}

static int row_of(int candidate)
{
    return candidate < gw_row_candidates[1][0] ? 0 : candidate < gw_row_candidates[2][0] ? 1 : 2;
}

static char reading_at(const GwIsland *island, const GwPlan *plan, const gint32 *flags, GwPoint cell,
                       int candidate)
{
    const int first_slot = gw_tile_index((GwPoint){cell.x - 1, cell.y}, plan->phase);
    const gint32 *three = &flags[cell.y * island->size + cell.x - 1];
    int digits[3];
    if (first_slot / 3 != row_of(candidate))
        return '\0';
    if (candidate == GW_LONE_CANDIDATE)
        return read_lone_flag(three, first_slot);
    return read_row(three, first_slot, digits)[candidate == gw_row_candidates[first_slot / 3][1]];
}

static GwPhrase meaning_of(char reading, int south)
{
    const GwPoint place = place_of(reading, south);
    return gw_reading_is_exact(reading) ? gw_offset_name(place)
                                        : gw_phrase(_("to the %s"), gw_action_name(gw_action_toward(place)));
}

static void explain_row(const GwView *view, int marker, int party, GwExplanation *explanation)
{
    const char *const row_names[] = {_("the row to his north"), _("his own row"), _("the row to his south")};
    GwLookUp *look_up = &explanation->look_up;
    look_up->row = (marker / 3 + row_of(party)) % 3;
    const gint32 *flags = &view->flags[3 * look_up->row];
    const int first_slot = first_slot_of(look_up->row, marker);
    memcpy(look_up->entry, read_row(flags, first_slot, look_up->digits), 2);
    memcpy(look_up->candidates, gw_row_candidates[first_slot / 3], sizeof look_up->candidates);
    const char reading = look_up->entry[party == look_up->candidates[1]];
    look_up->table = gw_phrase(_("table %d %d"), first_slot / 3, first_slot % 3);
    look_up->meaning = meaning_of(reading, look_up->row - 1);
    explanation->reading = g_strdup_printf(
        _("%s has the digits %d %d %d, which %s reads as %s, and candidate %d’s %c puts the party %s"),
        row_names[look_up->row], look_up->digits[0], look_up->digits[1], look_up->digits[2],
        look_up->table.text, look_up->entry, party, reading, look_up->meaning.text);
}

static void explain_lone_flag(const GwView *view, int marker, GwExplanation *explanation)
{
    const int cell = cell_of_slot(marker, GW_LONE_SLOT);
    const gint32 flag = view->flags[cell];
    const GwPoint place = {gw_view_offset(cell).x + flag - GW_LONE_FLAG_HERE, gw_view_offset(cell).y};
    explanation->reading =
        flag <= 1 + GW_NORTH
            ? g_strdup_printf(_("candidate %d’s slot, %s, shows %d, which says far %s"), GW_LONE_CANDIDATE,
                              gw_view_cell_name(cell), flag, gw_action_name(flag - 1))
            : g_strdup_printf(_("candidate %d’s slot, %s, shows %d, which puts the party %s"),
                              GW_LONE_CANDIDATE, gw_view_cell_name(cell), flag, gw_offset_name(place).text);
    for (int columns = -1; columns <= 1; columns++)
        explanation->near_flags[GW_VIEW_CENTRE + columns] = GW_LONE_FLAG_HERE + columns;
}

static gboolean explain_view(const GwStrategy *strategy, int count, const GwView *view, int party,
                             GwExplanation *explanation)
{
    const int marker = find_marker(view);
    if (marker < 0)
        return FALSE;
    for (int slot = 0; slot < GW_VIEW_CELLS; slot++)
        explanation->uses[cell_of_slot(marker, slot)] = strategy->tile[slot];
    explanation->bearings =
        g_strdup_printf(_("the %d %s is the marker, the one flag above 5 with four low ones behind it"),
                        view->flags[marker], gw_view_cell_name(marker));
    if (party < 0)
        return TRUE;
    explanation->action = bruno(strategy, count, view).toward[party];
    if (party == GW_LONE_CANDIDATE)
        explain_lone_flag(view, marker, explanation);
    else
        explain_row(view, marker, party, explanation);
    return TRUE;
}

static char *explain_flag(const GwStrategy *strategy, const GwIsland *island, const GwPlan *plan,
                          const gint32 *flags, GwPoint cell)
{
    const gint32 flag = flags[cell.y * island->size + cell.x];
    const int slot = gw_tile_index(cell, plan->phase);
    if (slot == GW_LONE_SLOT)
        return gw_slots_explain_candidate_flag(island, GW_LONE_CANDIDATE, flag, cell);
    const int *pair = gw_row_candidates[slot / 3];
    GString *out = g_string_new(NULL);
    g_string_printf(out,
                    slot == 0 ? _("Flag %d is the marker, and digit %d in a row for candidates %d and %d.")
                              : _("Flag %d is digit %d in a row for candidates %d and %d."),
                    flag, flag - gw_row_slots[slot].first_flag, pair[0], pair[1]);
    if (cell.x > 0 && cell.x < island->size - 1)
        gw_append_sentence(out, _("With its two neighbours it reads %c%c."),
                           reading_at(island, plan, flags, cell, pair[0]),
                           reading_at(island, plan, flags, cell, pair[1]));
    return g_string_free(out, FALSE);
}

enum { TOP = 1 << 0 | 1 << 1, MIDDLE = 1 << 2 | 1 << 3, BOTTOM = 1 << 5 | 1 << 6 };

static const GwFlagUse tile[GW_VIEW_CELLS] = {
    {GW_FLAG_MARKS, TOP, N_("marker"), N_("Marker")},
    {GW_FLAG_GUIDES, TOP},
    {GW_FLAG_GUIDES, TOP, N_("low")},
    {GW_FLAG_GUIDES, MIDDLE},
    {GW_FLAG_GUIDES, MIDDLE},
    {GW_FLAG_GUIDES, 1 << GW_LONE_CANDIDATE},
    {GW_FLAG_GUIDES, BOTTOM, N_("low")},
    {GW_FLAG_GUIDES, BOTTOM, N_("low")},
    {GW_FLAG_GUIDES, BOTTOM, N_("low")},
};

const GwStrategy gw_strategy_8 = {
    .largest_flag = 8,
    .idea = N_(
        "Two candidates share a row. Bruno looks three flags side by side up in a table, which tells him of both."),
    .tile = tile,
    .anna = gw_rows_anna,
    .bruno = bruno,
    .explain_view = explain_view,
    .explain_flag = explain_flag,
    .tell = gw_rows_tell,
    .reading = reading_at,
};
