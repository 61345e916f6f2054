#include "core/problems/navigation/grader.h"

#define IN_EVERY_SET(action) ((GwActionSets)0x0101010101010101 << (action))

GwFault gw_grade_set_flag(gint32 *flags, int size, GwPoint cell, gint32 value)
{
    if (!gw_range_holds_point((GwRange){0, size - 1}, cell))
        return GW_FAULT_FLAG_OUTSIDE;
    if (value < 1 || value > GW_MAX_FLAG)
        return GW_FAULT_FLAG_VALUE;
    gint32 *flag = &flags[(gsize)cell.y * size + cell.x];
    if (*flag != 0)
        return GW_FAULT_FLAGGED_TWICE;
    *flag = value;
    return GW_FAULT_NONE;
}

GwGrade gw_grade_flags(const gint32 *flags, int size)
{
    /* Less one and unsigned, every illegal flag is larger than every legal one, so one maximum finds both. */
    guint32 largest = 0;
    for (int y = 0; y < size; y++) {
        const gint32 *row = flags + (gsize)y * size;
        /* Most rows repeat the one three above, and comparing is quicker. */
        if (y >= 3 && memcmp(row, row - 3 * (gsize)size, size * sizeof *row) == 0)
            continue;
        for (int x = 0; x < size; x++)
            largest = MAX(largest, (guint32)row[x] - 1);
    }
    if (largest < GW_MAX_FLAG)
        return (GwGrade){GW_FAULT_NONE, (gint32)largest + 1, GW_NOWHERE, -1};

    int bad = 0;
    while (flags[bad] >= 1 && flags[bad] <= GW_MAX_FLAG)
        bad++;
    return (GwGrade){
        flags[bad] == 0 ? GW_FAULT_FLAG_COUNT : GW_FAULT_FLAG_VALUE, 0, {bad % size, bad / size}, -1};
}

gboolean gw_action_is_right(GwAction action, GwPoint cell, GwPoint candidate)
{
    if (action == GW_STAY)
        return gw_point_equal(cell, candidate);
    return gw_point_distance(gw_action_apply(action, cell), candidate) < gw_point_distance(cell, candidate);
}

static GwFault find_fault(const GwIsland *island, GwPoint cell, const GwActions *answer, int *candidate)
{
    if (answer->length != island->count)
        return GW_FAULT_ANSWER_LENGTH;
    for (*candidate = 0; *candidate < island->count; ++*candidate)
        if (answer->toward[*candidate] >= GW_N_ACTIONS)
            return GW_FAULT_ACTION_VALUE;
    for (*candidate = 0; *candidate < island->count; ++*candidate) {
        const GwPoint goal = island->candidates[*candidate];
        if (gw_point_exists(goal) && !gw_action_is_right(answer->toward[*candidate], cell, goal))
            return GW_FAULT_NOT_SHORTEST;
    }
    return GW_FAULT_NONE;
}

void gw_grade_actions(GwGrade *grade, const GwIsland *island, GwPoint cell, const GwActions *answer)
{
    int candidate = -1;
    const GwFault fault =
        grade->fault == GW_FAULT_NONE ? find_fault(island, cell, answer, &candidate) : GW_FAULT_NONE;
    if (fault != GW_FAULT_NONE)
        *grade = (GwGrade){fault, grade->largest_flag, cell, candidate};
}

/* A malformed answer has every bit, so it is never within the right actions. */
static GwActionSets chosen_actions(const GwIsland *island, GwActions answer)
{
    GwActionSets chosen = answer.length == island->count ? 0 : G_MAXUINT64;
    for (int i = 0; i < island->count; i++) {
        if (answer.toward[i] >= GW_N_ACTIONS)
            return G_MAXUINT64;
        if (gw_point_exists(island->candidates[i]))
            chosen |= (GwActionSets)1 << (8 * i + answer.toward[i]);
    }
    return chosen;
}

/* What is right on one row or column. "Stay" is right only where both the row and the column say so. */
static GwActionSets right_along(const GwIsland *island, gboolean is_row, int at)
{
    GwActionSets right = 0;
    for (int i = 0; i < island->count; i++) {
        const int goal = is_row ? island->candidates[i].y : island->candidates[i].x;
        const GwAction onward = is_row ? GW_SOUTH : GW_EAST;
        const GwAction back = is_row ? GW_NORTH : GW_WEST;
        right |= (GwActionSets)1 << (8 * i + (goal == at ? GW_STAY : goal > at ? onward : back));
    }
    return right;
}

static GwActionSets right_where(GwActionSets by_row, GwActionSets by_column)
{
    return ((by_row | by_column) & ~IN_EVERY_SET(GW_STAY)) | (by_row & by_column);
}

GwActionSets gw_right_actions(const GwIsland *island, GwPoint cell)
{
    return right_where(right_along(island, TRUE, cell.y), right_along(island, FALSE, cell.x));
}

/*
 * Most views are the same as the one three rows above, and then so is the answer. Every cell's answer is
 * still held against that cell's right actions, for all candidates in one word.
 */
void gw_grade_every_cell(GwGrade *grade, const GwIsland *island, const gint32 *flags, GwBrunoFunc bruno,
                         gconstpointer data)
{
    const int size = island->size;
    g_autofree GwActionSets *by_column = g_new0(GwActionSets, size);
    g_autofree GwActionSets *remembered = g_new0(GwActionSets, 3 * (gsize)size);
    g_autofree gint32 *changes = g_new0(gint32, size);
    for (int x = 0; x < size; x++)
        by_column[x] = right_along(island, FALSE, x);

    for (int y = 1; y < size - 1 && grade->fault == GW_FAULT_NONE; y++) {
        const gint32 *top = flags + (gsize)(y - 1) * size;
        const gboolean has_memory = y > 3;
        for (int x = 0; has_memory && x < size; x++)
            changes[x] = (top[x] ^ top[x - 3 * size]) | (top[x + size] ^ top[x - 2 * size]) |
                         (top[x + 2 * size] ^ top[x - size]);

        const GwActionSets by_row = right_along(island, TRUE, y);
        GwActionSets *chosen = remembered + (gsize)(y % 3) * size;
        for (int x = 1; x < size - 1; x++) {
            const GwPoint cell = {x, y};
            if (!has_memory || (changes[x - 1] | changes[x] | changes[x + 1]) != 0) {
                const GwView view = gw_view_at(flags, size, cell);
                chosen[x] = chosen_actions(island, bruno(&view, data));
            }
            if (G_UNLIKELY((chosen[x] & ~right_where(by_row, by_column[x])) != 0)) {
                const GwView view = gw_view_at(flags, size, cell);
                const GwActions answer = bruno(&view, data);
                gw_grade_actions(grade, island, cell, &answer);
            }
        }
    }
}

GwPhrase gw_grade_verdict(const GwGrade *grade)
{
    if (grade->fault != GW_FAULT_NONE)
        return gw_phrase("Wrong Answer [%d]", (int)grade->fault);
    return gw_phrase("Accepted : Maximum value = %d", grade->largest_flag);
}

const char *gw_fault_meaning(GwFault fault)
{
    static const char *const meanings[] = {
        [GW_FAULT_NONE] = N_("Every action is on a shortest walk."),
        [GW_FAULT_FLAG_OUTSIDE] = N_("Anna set a flag outside the island."),
        [GW_FAULT_FLAG_VALUE] = N_("Anna set a flag that is not in 1..1,000,000,000."),
        [GW_FAULT_FLAGGED_TWICE] = N_("Anna flagged a cell twice."),
        [GW_FAULT_FLAG_COUNT] = N_("Anna left a cell without a flag."),
        [GW_FAULT_ANSWER_LENGTH] = N_("Bruno’s answer does not hold one action for each candidate."),
        [GW_FAULT_ACTION_VALUE] = N_("Bruno gave an action that is not in 0..4."),
        [GW_FAULT_NOT_SHORTEST] = N_("Bruno gave an action that is not on a shortest walk."),
    };
    return _(meanings[fault]);
}

int gw_navigation_score(gint32 largest_flag)
{
    static const int from_12[] = {100, 85, 75, 69, 64, 60, 56, 53, 50};
    if (largest_flag <= 20)
        return from_12[MAX(largest_flag, 12) - 12];
    if (largest_flag > 2000)
        return largest_flag <= 10000 ? 19 : largest_flag <= 70000 ? 13 : 7;

    /* ⌊50 − 12.5·log10(L/20)⌋, by counting factors of 10^(1/12.5). That spares every start the loading of
     * libm. */
    static const double factor = 1.2022644346174131;
    int score = 50;
    double bound = 20.0;
    for (; bound + 1e-6 < largest_flag; score--)
        bound *= factor;
    return score;
}
