/* Anna's story for strategy 8. */
#include "core/problems/navigation/anna-story.h"
#include "core/problems/navigation/strategies/rows.h"

/* Of a long row, so many flags about the candidate get a step each. */
enum { MOST_TOLD_FLAGS = 12 };

enum { TOP_ROW = 07, BEHIND_THE_MARKER = 0704 };

static char *object(const GwStrategy *strategy, const GwIsland *island, GwPoint phase, int candidate,
                    GwPoint *cell)
{
    const int slot = gw_tile_index(island->candidates[candidate], phase);
    if (candidate == GW_LONE_CANDIDATE && slot / 3 != GW_LONE_SLOT / 3)
        return g_strdup_printf(
            _("Candidate %d has one cell to itself, which is enough only if it stands in the pattern’s middle row."),
            candidate);
    if ((candidate == gw_row_candidates[1][0] || candidate == gw_row_candidates[1][1]) && slot % 3 == 0)
        return g_strdup_printf(
            _("Candidate %d shares just two cells, which is enough only if it keeps out of the pattern’s first column."),
            candidate);
    return NULL;
}

static GwNineTable ranges_table(const GwStrategy *strategy, const GwIsland *island, guint lit)
{
    GwNineTable table = gw_tile_table(strategy, island);
    table.lit = lit;
    for (int i = 0; i < GW_VIEW_CELLS; i++) {
        const GwRowSlot *slot = &gw_row_slots[i];
        gw_nine_table_write(&table, i,
                            gw_range_name(i == GW_LONE_SLOT ? (GwRange){1, GW_LONE_FLAG_HERE + 1}
                                                            : (GwRange){slot->first_flag,
                                                                        slot->first_flag + slot->digits - 1})
                                .text);
    }
    return table;
}

typedef struct {
    const GwStrategy *strategy;
    const GwIsland *island;
    const GwPlan *plan;
    const gint32 *flags;
    int y, slot_row;
} Row;

static void show_row(GwAnnaStep *step, const Row *row, int columns, GwRange view)
{
    step->row = row->y;
    step->columns = columns;
    step->view = view;
    for (int i = 0; i < 2; i++)
        step->candidates |= 1U << gw_row_candidates[row->slot_row][i];
    step->table = ranges_table(row->strategy, row->island,
                               view.min > view.max
                                   ? (guint)TOP_ROW << 3 * row->slot_row
                                   : 1U << gw_tile_index((GwPoint){view.max, row->y}, row->plan->phase));
}

static void tell_flag(GArray *steps, const Row *row, int x)
{
    const GwPoint middle = {x - 1, row->y};
    const gint32 *written = &row->flags[row->y * row->island->size + x];
    GwPhrase wanted = gw_phrase("??");
    for (int i = 0; i < 2; i++)
        wanted.text[i] = row->strategy->reading(row->island, row->plan, row->flags, middle,
                                                gw_row_candidates[row->slot_row][i]);
    const GwRowChoices choices =
        gw_rows_count_choices(row->island, row->plan->phase, (GwPoint){x, row->y}, row->flags);
    show_row(
        gw_tile_index((GwPoint){x, row->y}, row->plan->phase) == GW_LONE_SLOT
            ? gw_anna_step(
                  steps,
                  _("Column %d is candidate %d’s own cell, which the table passes over. With the two flags before it, the view in column %d reads %s."),
                  x, GW_LONE_CANDIDATE, x - 1, wanted.text)
            : gw_anna_step(
                  steps,
                  _("The view in column %d must read %s. After %d %d, the table has %d to choose from, and %d of those can be carried on to the end. She takes the smallest: %d."),
                  x - 1, wanted.text, written[-2], written[-1], choices.read_right, choices.can_finish,
                  written[0]),
        row, x + 1, (GwRange){x - 2, x});
}

static void tell_row(GArray *steps, Row *row, int candidate)
{
    const int size = row->island->size;
    const GwPoint near = gw_point_exists(row->island->candidates[candidate])
                             ? row->island->candidates[candidate]
                             : (GwPoint){1, 1};
    for (row->y = near.y - 1; gw_tile_index((GwPoint){0, row->y}, row->plan->phase) / 3 != row->slot_row;)
        row->y++;
    const int *pair = gw_row_candidates[row->slot_row];
    show_row(
        gw_anna_step(
            steps,
            _("Row %d tells of candidates %d and %d. Under each cell is what the three flags there must read: N or S if far, else E or W, and ^ o v in the candidate’s own column."),
            row->y, pair[0], pair[1]),
        row, 0, (GwRange){0, -1});
    const int first = CLAMP(near.x - MOST_TOLD_FLAGS / 2, 2, MAX(size - MOST_TOLD_FLAGS, 2));
    show_row(
        gw_anna_step(
            steps,
            _("Neighbouring views share two flags, so a choice could be a dead end. Anna first works back from the right, noting which pairs of flags can still be finished. Then she starts with the smallest such pair.")),
        row, 2, (GwRange){0, 1});
    if (first > 2)
        show_row(gw_anna_step(steps, _("She goes on a flag at a time, as far as column %d."), first - 1), row,
                 first, (GwRange){first - 3, first - 1});
    for (int x = first; x < MIN(first + MOST_TOLD_FLAGS, size); x++)
        tell_flag(steps, row, x);
    show_row(
        gw_anna_step(
            steps,
            _("Every view of the row now reads right. The tables are made so that this always works, on an island of any size.")),
        row, size, (GwRange){0, -1});
}

void gw_rows_tell(const GwStrategy *strategy, const GwIsland *island, const GwPlan *plan, const gint32 *flags,
                  int party, GArray *steps)
{
    gw_anna_step(
        steps, _("Anna repeats a 3×3 pattern of slots, so every view holds each slot once. Strategy %d: %s"),
        strategy->largest_flag, _(strategy->idea))
        ->table = ranges_table(strategy, island, 0);
    gw_tell_phases(steps, strategy, island, object, plan->phase);
    GwAnnaStep *step = gw_anna_step(
        steps,
        _("The marker has no number of its own now. It is always 6 or more, and these four slots “behind” it are always 5 or less. Any other high flag is ahead of the marker, and so has a high one behind it."));
    step->table = ranges_table(strategy, island, step->lit = BEHIND_THE_MARKER);

    Row row = {strategy, island, plan, flags};
    for (int i = 0; i < 6; i++)
        row.slot_row = gw_row_candidates[i / 2][i % 2] == party ? i / 2 : row.slot_row;
    tell_row(steps, &row, party != GW_LONE_CANDIDATE ? party : gw_row_candidates[0][0]);
    for (int i = 0; i < 3; i++) {
        const int slot_row = (row.slot_row + i) % 3;
        step = gw_anna_step(
            steps,
            _("Each row of candidates %d and %d is found in the same way. Far from both, the rows repeat."),
            gw_row_candidates[slot_row][0], gw_row_candidates[slot_row][1]);
        step->table = ranges_table(strategy, island, (TOP_ROW << 3 * slot_row) & ~(1U << GW_LONE_SLOT));
        step->written |= step->table.lit;
    }
    step = gw_anna_step(
        steps,
        _("Candidate %d’s own cell says 1 to 4 if it is far, and 5 to 7 for the three places beside it. No flag is above 8."),
        GW_LONE_CANDIDATE);
    step->written = GW_ALL_NINE;
    step->table = ranges_table(strategy, island, step->lit = 1U << GW_LONE_SLOT);
    step->near_cells[GW_LONE_CANDIDATE] = plan->near_cells[GW_LONE_CANDIDATE];
}
