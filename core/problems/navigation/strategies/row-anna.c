/* Anna's side of strategy 8. She writes each row on its own, as a path through the tables. */
#include "core/problems/navigation/strategies/rows.h"

enum { MOST_DIGITS = 8, N_READINGS = sizeof GW_READINGS - 1 };

/* A set of two digits side by side: bit 8a + b stands for a and then b. */
typedef guint64 Pairs;

/* One table turned round: for two readings and a left digit, the middle and right digits that give them. */
typedef struct {
    Pairs after[MOST_DIGITS];
} Choices;

static Choices choices[3][3][N_READINGS][N_READINGS];

static int reading_number(char reading)
{
    return (int)(strchr(GW_READINGS, reading) - GW_READINGS);
}

static void turn_table_round(int row, int column)
{
    const GwRowSlot *slots = &gw_row_slots[3 * row];
    for (int a = 0; a < slots[column].digits; a++) {
        for (int b = 0; b < slots[(column + 1) % 3].digits; b++) {
            for (int c = 0; c < slots[(column + 2) % 3].digits; c++) {
                const char *entry = gw_rows_look_up(row, column, (const int[]){a, b, c});
                choices[row][column][reading_number(entry[0])][reading_number(entry[1])].after[a] |=
                    (Pairs)1 << (8 * b + c);
            }
        }
    }
}

static void prepare(void)
{
    static gsize prepared;
    if (g_once_init_enter(&prepared)) {
        for (int table = 0; table < 9; table++)
            turn_table_round(table / 3, table % 3);
        g_once_init_leave(&prepared, TRUE);
    }
}

/* What a row must tell a Bruno in this cell's column, as an index in GW_READINGS. */
static inline int wanted_reading(GwPoint candidate, GwPoint cell)
{
    enum { NORTH, SOUTH, EAST, WEST, JUST_NORTH, HERE };
    if (!gw_point_exists(candidate) || candidate.y <= cell.y - 2)
        return NORTH;
    if (candidate.y >= cell.y + 2)
        return SOUTH;
    return candidate.x > cell.x ? EAST : candidate.x < cell.x ? WEST : HERE + candidate.y - cell.y;
}

/* The pairs that one of these choices continues into a pair of `next`. */
static Pairs step_left(const Choices *view, Pairs next)
{
    Pairs pairs = 0;
    for (int a = 0; a < MOST_DIGITS; a++) {
        /* Each byte is one middle digit. This folds those that are not empty into eight bits. */
        Pairs middles = view->after[a] & next;
        middles |= middles >> 4;
        middles |= middles >> 2;
        middles |= middles >> 1;
        pairs |= (middles & 0x0101010101010101) * 0x0102040810204080 >> 56 << 8 * a;
    }
    return pairs;
}

/* For the view whose left cell is in column x. */
typedef struct {
    const Choices *choices;
    Pairs can_finish; /* the digits in x and x + 1 from which the rest of the row can be written */
} Column;

/* Finds what can be finished. */
static void sweep_from_the_right(const GwIsland *island, GwPoint phase, int y, Column *columns)
{
    const int size = island->size;
    const int first_slot = gw_tile_index((GwPoint){0, y}, phase);
    const int row = first_slot / 3;
    const GwPoint first = island->candidates[gw_row_candidates[row][0]];
    const GwPoint second = island->candidates[gw_row_candidates[row][1]];

    columns[size - 2].can_finish = G_MAXUINT64;
    for (int x = size - 3; x >= 0; x--) {
        const GwPoint bruno = {x + 1, y};
        Column *here = &columns[x];
        here->choices =
            &choices[row][(first_slot + x) % 3][wanted_reading(first, bruno)][wanted_reading(second, bruno)];
        const gboolean repeats =
            x + 3 <= size - 3 && here->choices == here[3].choices && here[1].can_finish == here[4].can_finish;
        here->can_finish = repeats ? here[3].can_finish : step_left(here->choices, here[1].can_finish);
    }
}

/* From the left, it takes the smallest digit that can be finished each time. */
static void write_row(const GwIsland *island, GwPoint phase, int y, Column *columns, gint32 *flags)
{
    const int size = island->size;
    const int first_slot = gw_tile_index((GwPoint){0, y}, phase);
    const int row = first_slot / 3;
    sweep_from_the_right(island, phase, y, columns);
    g_assert(columns[0].can_finish != 0);
    const int start = __builtin_ctzll(columns[0].can_finish);
    flags[0] = start / 8;
    flags[1] = start % 8;
    for (int x = 0; x <= size - 3; x++)
        flags[x + 2] = __builtin_ctzll((columns[x].choices->after[flags[x]] & columns[x + 1].can_finish) >>
                                       8 * flags[x + 1]);
    for (int x = 0; x < 3; x++)
        for (int at = x; at < size; at += 3)
            flags[at] += gw_row_slots[3 * row + (first_slot + x) % 3].first_flag;
}

GwRowChoices gw_rows_count_choices(const GwIsland *island, GwPoint phase, GwPoint cell, const gint32 *flags)
{
    g_autofree Column *columns = g_new0(Column, island->size);
    sweep_from_the_right(island, phase, cell.y, columns);
    int digits[2];
    for (int i = 0; i < 2; i++) {
        const int slot = gw_tile_index((GwPoint){cell.x - 2 + i, cell.y}, phase);
        digits[i] = slot != GW_LONE_SLOT
                        ? flags[cell.y * island->size + cell.x - 2 + i] - gw_row_slots[slot].first_flag
                        : 0;
    }
    const Column *view = &columns[cell.x - 2];
    const Pairs next =
        view->choices != NULL ? view->choices->after[digits[0]] & (Pairs)0xFF << 8 * digits[1] : 0;
    return (GwRowChoices){__builtin_popcountll(next), __builtin_popcountll(next & view[1].can_finish)};
}

static gint32 lone_flag(GwPoint candidate, GwPoint cell)
{
    if (!gw_point_exists(candidate))
        return 1;
    if (ABS(candidate.x - cell.x) >= 2)
        return 1 + (candidate.x > cell.x ? GW_EAST : GW_WEST);
    if (candidate.y != cell.y)
        return 1 + (candidate.y > cell.y ? GW_SOUTH : GW_NORTH);
    return GW_LONE_FLAG_HERE + candidate.x - cell.x;
}

static gboolean is_in_first_column(GwPoint candidate, int shift)
{
    return gw_point_exists(candidate) && candidate.x % 3 == shift;
}

/* The lone candidate stands in its own slot row, and those who share that row keep out of slot column 0. */
static GwPlan make_plan(const GwIsland *island)
{
    const GwPoint lone = island->candidates[GW_LONE_CANDIDATE];
    GwPlan plan = {{0, gw_point_exists(lone) ? (lone.y + 2) % 3 : 0}};
    while (is_in_first_column(island->candidates[gw_row_candidates[1][0]], plan.phase.x) ||
           is_in_first_column(island->candidates[gw_row_candidates[1][1]], plan.phase.x))
        plan.phase.x++;
    for (int i = 0; i < GW_MAX_CANDIDATES; i++)
        plan.near_cells[i] = GW_NOWHERE;
    if (gw_point_exists(lone))
        plan.near_cells[GW_LONE_CANDIDATE] = (GwPoint){lone.x + 1 - (lone.x - plan.phase.x + 5) % 3, lone.y};
    return plan;
}

/* A row is the same as the one three above, unless one of its candidates is near either. */
static gboolean repeats_above(const GwIsland *island, int row, int y)
{
    for (int i = 0; i < 2; i++) {
        const GwPoint candidate = island->candidates[gw_row_candidates[row][i]];
        if (gw_point_exists(candidate) && candidate.y >= y - 4 && candidate.y <= y + 1)
            return FALSE;
    }
    return y >= 3;
}

GwPlan gw_rows_anna(const GwStrategy *strategy, const GwIsland *island, gint32 *flags)
{
    prepare();
    const int size = island->size;
    const GwPlan plan = make_plan(island);
    const GwPoint lone = island->candidates[GW_LONE_CANDIDATE];
    g_autofree Column *columns = g_new(Column, size);
    for (int y = 0; y < size; y++) {
        gint32 *written = flags + (gsize)y * size;
        const int row = gw_tile_index((GwPoint){0, y}, plan.phase) / 3;
        const gboolean repeats = repeats_above(island, row, y);
        if (repeats)
            memcpy(written, written - 3 * (gsize)size, size * sizeof *written);
        else
            write_row(island, plan.phase, y, columns, written);
        if (row == GW_LONE_SLOT / 3 && (!repeats || lone.y == y || lone.y == y - 3))
            for (int x = (plan.phase.x + GW_LONE_SLOT) % 3; x < size; x += 3)
                written[x] = lone_flag(lone, (GwPoint){x, y});
    }
    return plan;
}
