/* Strategy 8. The tables are read here from their text, apart from the code that is built on them. */

#include "core/base/random.h"
#include "core/problems/navigation/solver.h"
#include "core/problems/navigation/strategies/ladder.h"
#include "tests/support/plain.h"
#include "tests/support/support.h"

#define EXAMPLE \
    "gridwalk 1 problem navigation strategy 8 case size 8 candidate 0 2 3 candidate 1 5 5 candidate 2 3 1 candidate 3 4 4 candidate 4 1 6 candidate 5 6 2 candidate 6 3 3 bruno 3 3 end"

typedef struct {
    int sizes[3];
    char entries[8][8][8][3];
} Table;

static Table tables[3][3];

static void read_tables(void)
{
    const char *at = contents_of(source_path("data/strategy-8.txt"));
    for (int i = 0; i < 9; i++) {
        Table *table = &tables[i / 3][i % 3];
        at = strstr(at, gw_phrase("\ntable %d %d:", i / 3, i % 3).text) + strlen("\ntable 0 0:");
        for (int k = 0; k < 3; k++)
            table->sizes[k] = (int)strtol(at, (char **)&at, 10);
        for (int entry = 0; entry < table->sizes[0] * table->sizes[1] * table->sizes[2]; entry++, at += 2) {
            at += strspn(at, " \n");
            memcpy(table->entries[entry / table->sizes[2] / table->sizes[1]]
                                 [entry / table->sizes[2] % table->sizes[1]][entry % table->sizes[2]],
                   at, 2);
        }
    }
}

/* Along a row a candidate reads all N, all S, or some E, one of ^ o v, and then W. Before the first, it has
 * read "". */
static const char *may_follow(char reading)
{
    switch (reading) {
    case ' ':
        return "NSE^ov";
    case 'N':
        return "N";
    case 'S':
        return "S";
    case 'E':
        return "E^ov";
    default:
        return "W";
    }
}

/* The slot column of the next view's left flag, the last readings, and the digit pairs in which a right row
 * can end. */
typedef struct {
    int column;
    char last[2];
    guint64 ends;
} State;

static guint64 ends_after(const Table *table, guint64 ends, char first, char second)
{
    guint64 next = 0;
    for (int a = 0; a < table->sizes[0]; a++)
        for (int b = 0; b < table->sizes[1]; b++)
            for (int c = 0; (ends >> (8 * a + b) & 1) != 0 && c < table->sizes[2]; c++)
                if (table->entries[a][b][c][0] == first && table->entries[a][b][c][1] == second)
                    next |= (guint64)1 << (8 * b + c);
    return next;
}

/* Follows every reading that can come next until nothing new appears. Counts the states, or gives 0 if Anna
 * is stuck. */
static int prove_row(int row)
{
    g_autoptr(GArray) states = g_array_new(FALSE, FALSE, sizeof(State));
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int column = 0; column < 3; column++)
        g_array_append_vals(states, &(State){column, {' ', ' '}, G_MAXUINT64}, 1);
    for (guint i = 0; i < states->len; i++) {
        const State state = g_array_index(states, State, i);
        /* Anna's phase keeps the candidates of row 1 out of slot column 0, where this view has its middle. */
        const char *ruled_out = row == 1 && state.column == 2 ? "^ov" : "";
        for (const char *first = may_follow(state.last[0]); *first != '\0'; first++) {
            for (const char *second = may_follow(state.last[1]); *second != '\0'; second++) {
                if (strchr(ruled_out, *first) != NULL || strchr(ruled_out, *second) != NULL)
                    continue;
                const State next = {(state.column + 1) % 3,
                                    {*first, *second},
                                    ends_after(&tables[row][state.column], state.ends, *first, *second)};
                if (next.ends == 0)
                    return 0;
                if (g_hash_table_add(seen, g_strdup_printf("%d%c%c%" G_GUINT64_FORMAT, next.column, *first,
                                                           *second, next.ends)))
                    g_array_append_val(states, next);
            }
        }
    }
    return (int)states->len;
}

static void anna_is_never_stuck_at_any_size(void)
{
    for (int row = 0; row < 3; row++) {
        g_test_message("slot row %d: %d states", row, prove_row(row));
        g_assert_cmpint(prove_row(row), >, 100);
    }
}

static void the_proof_fails_when_an_entry_that_matters_is_changed(void)
{
    /* The worked example's ^S is the only one in its table. */
    char *entry = tables[0][2].entries[1][0][3];
    g_assert_cmpstr(entry, ==, "^S");
    entry[1] = 'N';
    g_assert_cmpint(prove_row(0), ==, 0);
    entry[1] = 'S';
}

static char plain_reading(GwPoint candidate, int y, int x)
{
    if (!gw_point_exists(candidate) || ABS(candidate.y - y) >= 2)
        return gw_point_exists(candidate) && candidate.y > y ? 'S' : 'N';
    return candidate.x > x ? 'E' : candidate.x < x ? 'W' : "^ov"[candidate.y - y + 1];
}

/* The first row in dictionary order, by trying every digit and going back. */
static gboolean plain_row(const GwIsland *island, GwPoint phase, int y, int x, int *digits)
{
    if (x == island->size)
        return TRUE;
    const int row = (y - phase.y + 3) % 3;
    const GwPoint *pair = &island->candidates[row == 2 ? 5 : 2 * row];
    for (digits[x] = 0; digits[x] < tables[row][(x - phase.x + 3) % 3].sizes[0]; digits[x]++) {
        const char *entry =
            x >= 2 ? tables[row][(x - phase.x + 4) % 3].entries[digits[x - 2]][digits[x - 1]][digits[x]]
                   : NULL;
        if ((entry == NULL || (entry[0] == plain_reading(pair[0], y, x - 1) &&
                               entry[1] == plain_reading(pair[1], y, x - 1))) &&
            plain_row(island, phase, y, x + 1, digits))
            return TRUE;
    }
    return FALSE;
}

static GwIsland random_island(GRand *random, int size, int round)
{
    GwIsland island = {size, round % 3 == 0 ? gw_random_between(random, 1, 7) : 7};
    for (int k = 0; k < GW_MAX_CANDIDATES; k++)
        island.candidates[k] = k >= island.count || (round % 5 == 0 && k == round % 7)
                                   ? GW_NOWHERE
                                   : gw_random_point(random, (GwRange){1, size - 2});
    return island;
}

static void each_row_is_the_first_that_works(void)
{
    enum { LARGEST = 16 };
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 2000; round++) {
        const GwIsland island = random_island(random, 3 + round % (LARGEST - 2), round);
        gint32 flags[LARGEST * LARGEST];
        const GwPlan plan = gw_strategy(8)->anna(gw_strategy(8), &island, flags);
        for (int y = 0; y < island.size; y++) {
            int digits[LARGEST];
            g_assert_true(plain_row(&island, plan.phase, y, 0, digits));
            for (int x = 0; x < island.size; x++) {
                const int slot = (y - plan.phase.y + 3) % 3 * 3 + (x - plan.phase.x + 3) % 3;
                g_assert_true(slot == 5 || flags[y * island.size + x] == digits[x] + (slot == 0 ? 6 : 1));
            }
        }
    }
}

static void bruno_is_right_on_every_cell_of_random_islands(void)
{
    const GwStrategy *strategy = gw_strategy(8);
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    g_autofree gint32 *flags = g_new(gint32, 1000 * 1000);
    for (int round = 0; round < 990; round++) {
        const GwIsland island = random_island(random, round < 985 ? 3 + round % 98 : 11 + round, round);
        const GwPlan plan = strategy->anna(strategy, &island, flags);
        for (int i = 0; i < island.size * island.size; i++) {
            const GwPoint cell = {i % island.size, i / island.size};
            g_assert_true(flags[i] >= 1 && flags[i] <= 8);
            if (!gw_range_holds_point((GwRange){1, island.size - 2}, cell))
                continue;
            const GwView view = gw_view_at(flags, island.size, cell);
            const GwActions answer = strategy->bruno(strategy, island.count, &view);
            g_assert_true(answer.length == island.count);
            for (int k = 0; k < island.count; k++)
                g_assert_true(!gw_point_exists(island.candidates[k]) ||
                              plain_action_is_right(answer.toward[k], cell, island.candidates[k]));
            const int party = i % island.count;
            const char shown = strategy->reading(&island, &plan, flags, cell, party);
            g_assert_true(party == 4 || shown == '\0' ||
                          shown == plain_reading(island.candidates[party], cell.y, cell.x));
        }
    }
}

static void any_nine_flags_give_some_action(void)
{
    static const gint32 odd[] = {0, -1, 9, 1000000000, G_MININT32, G_MAXINT32};
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (int round = 0; round < 200000; round++) {
        GwView view;
        for (int i = 0; i < GW_VIEW_CELLS; i++)
            view.flags[i] = gw_random_between(random, 0, 9) == 0
                                ? odd[gw_random_between(random, 0, G_N_ELEMENTS(odd) - 1)]
                                : gw_random_between(random, 1, 8);
        const GwActions answer = gw_strategy(8)->bruno(gw_strategy(8), 7, &view);
        g_assert_true(answer.length == 7);
        for (int k = 0; k < 7; k++)
            g_assert_true(answer.toward[k] < GW_N_ACTIONS);
    }
}

static void the_worked_example_comes_out(void)
{
    scratch_file("example", EXAMPLE);
    g_assert_cmpstr(sh("gridwalk-cli flags example").out, ==,
                    "8 5 2 8 5 2 8 5\n3 1 1 3 1 7 3 1\n4 5 5 2 1 2 5 5\n6 7 2 6 4 5 7 5\n"
                    "1 8 1 8 2 4 5 2\n1 3 4 1 5 2 3 4\n7 5 4 7 1 1 8 4\n4 6 1 4 6 4 4 6\n");
    g_assert_cmpstr(sh("echo 5 2 1 2 6 4 1 8 2 | gridwalk-cli bruno --strategy 8").out, ==,
                    "3 2 1 0 0 2 4\n");
    g_autoptr(GwResult) result = explained(EXAMPLE);
    g_autofree char *caption = gw_result_caption(result, 0);
    g_assert_cmpstr(
        caption, ==,
        "At (3, 3), the 6 under him is the marker, the one flag above 5 with four low ones behind it; his own row has the digits 1 0 3, "
        "which table 0 2 reads as ^S, and candidate 0’s ^ puts the party 1 north, so Bruno goes north.");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    read_tables();
    ADD_TEST(anna_is_never_stuck_at_any_size);
    ADD_TEST(the_proof_fails_when_an_entry_that_matters_is_changed);
    ADD_TEST(each_row_is_the_first_that_works);
    ADD_TEST(bruno_is_right_on_every_cell_of_random_islands);
    ADD_TEST(any_nine_flags_give_some_action);
    ADD_TEST(the_worked_example_comes_out);
    return g_test_run();
}
