#include "core/problems/knight/mistakes.h"

#include "core/problems/knight/knight.h"
#include "core/problems/knight/moves.h"

/* The last is one variant for each move that a table could lack. */
enum { STOPS_AT_TARGETS, COUNTS_ROW_ZERO, HAS_NO_EDGES, FORGETS_4_BY_4, LACKS_A_MOVE };

/* Enough squares about a board that its edges no longer matter. */
enum { APRON = 4 };

/* How many squares of the board are at most so many moves away. */
static int count_within(const GwKnightMap *map, int moves)
{
    int squares = 0;
    for (GwPoint square = {1, 1}; square.y <= map->size; square.y++)
        for (square.x = 1; square.x <= map->size; square.x++)
            squares += gw_range_holds((GwRange){0, moves}, gw_knight_distance(map, square));
    return squares;
}

static gboolean all_counts_fit(const GwScenario *scenario, const char *output,
                               gboolean (*fits)(const GwKnightMap *map, int right, gint64 given))
{
    const GwCase *test_case = gw_scenario_case(scenario, 0);
    const GwKnightMap map = gw_knight_map(test_case->size, gw_case_single(test_case, GW_ROLE_KNIGHT));
    for (int i = 0; i < gw_case_count(test_case, GW_ROLE_TARGET); i++) {
        char *end = NULL;
        const gint64 given = g_ascii_strtoll(output, &end, 10);
        if (end == output ||
            !fits(&map, gw_knight_distance(&map, gw_case_points(test_case, GW_ROLE_TARGET)[i]), given))
            return FALSE;
        output = end;
    }
    return TRUE;
}

/* Whatever the order of its moves, a stack finds real routes, and those of one move first. */
static gboolean is_a_detour(const GwKnightMap *map, int right, gint64 given)
{
    return right == 1 ? given == 1
                      : given >= right && (given - right) % 2 == 0 && given < map->size * map->size;
}

/* Rings leave the queue one after another, so the turn of the target, or of the square that finds it, is
 * known. */
static gboolean is_a_turn_in_the_queue(const GwKnightMap *map, int right, gint64 given)
{
    return given >= (right > 1 ? count_within(map, right - 2) : 0) && given <= count_within(map, right);
}

static gboolean uses_a_stack(const GwScenario *scenario, const char *output)
{
    return all_counts_fit(scenario, output, is_a_detour);
}

static gboolean counts_pops(const GwScenario *scenario, const char *output)
{
    return all_counts_fit(scenario, output, is_a_turn_in_the_queue);
}

/* The largest board, with the farthest target alone or with as many as are allowed. */
static void write_far_targets(GString *text, gboolean slow)
{
    const int targets = slow ? 1000 : 1;
    g_string_append_printf(text, "500 %d 1 1", targets);
    for (int i = 0; i < targets; i++)
        g_string_append_printf(text, " %d %d", 500 - i / 40, 500 - i % 40);
}

const GwMistake gw_knight_mistakes[GW_KNIGHT_MISTAKES] = {
    {N_("a search that does not go on from a target’s square"),
     N_("Targets never block: record the count, and queue the square like any other. Layers ▸ The classic mistake replays it."),
     STOPS_AT_TARGETS, 1},
    {N_("a board that has a row and a column 0"),
     N_("Squares run from 1 to N, so test 1 ≤ x ≤ N, or subtract 1 from every coordinate."), COUNTS_ROW_ZERO,
     1},
    {N_("a formula for a board with no edges"),
     N_("Corners and small boards take more moves. Search the real board instead."), HAS_NO_EDGES, 1},
    {N_("a formula that forgets the smallest boards"),
     N_("On 4×4 and 3×3 the formula’s routes can leave the board. Search those two."), FORGETS_4_BY_4, 1},

    {N_("a move table that lacks one of the eight moves"),
     N_("List every (±1, ±2) and (±2, ±1) once, and look for a wrong sign."), LACKS_A_MOVE, GW_KNIGHT_MOVES},
    {N_("a search with a stack in place of the queue"),
     N_("A stack finds some route, and not the shortest. Take squares from the front, in the order that they were added."),
     .fits = uses_a_stack},
    {N_("a count of the squares taken from the queue"),
     N_("The number of moves is the depth. Give each new square the count of the one that it came from, plus 1."),
     .fits = counts_pops},
    {N_("one whole search for each target"),
     N_("One search from the knight answers every target. Keep its distances, and look each target up."),
     .write_probe = write_far_targets},
};

static void search(const GwCase *test_case, int variant, GwRange range, int *distances)
{
    const int side = range.max - range.min + 1;
    g_autofree GwPoint *queue = g_new(GwPoint, (gsize)side * side);
    int queued = 0;
    queue[queued++] = gw_case_single(test_case, GW_ROLE_KNIGHT);
    distances[(queue[0].y - range.min) * side + queue[0].x - range.min] = 0;
    for (int head = 0; head < queued; head++) {
        const GwPoint from = queue[head];
        if (variant == STOPS_AT_TARGETS && gw_case_find(test_case, GW_ROLE_TARGET, from) >= 0)
            continue;
        for (int move = 0; move < GW_KNIGHT_MOVES; move++) {
            const GwPoint to = {from.x + gw_knight_moves[move].x, from.y + gw_knight_moves[move].y};
            const int index = (to.y - range.min) * side + to.x - range.min;
            if (variant == LACKS_A_MOVE + move || !gw_range_holds_point(range, to) || distances[index] >= 0)
                continue;
            distances[index] = 1 + distances[(from.y - range.min) * side + from.x - range.min];
            queue[queued++] = to;
        }
    }
}

gboolean gw_knight_imitate(const GwScenario *scenario, int variant, GString *out)
{
    const GwCase *test_case = gw_scenario_case(scenario, 0);
    const int apron =
        variant == HAS_NO_EDGES || (variant == FORGETS_4_BY_4 && test_case->size <= GW_LARGEST_CRAMPED_BOARD)
            ? APRON
            : 0;
    const GwRange range = {variant == COUNTS_ROW_ZERO ? 0 : 1 - apron, test_case->size + apron};
    const int side = range.max - range.min + 1;
    g_autofree int *distances = g_new(int, (gsize)side *side);
    for (int i = 0; i < side * side; i++)
        distances[i] = GW_UNREACHABLE;
    search(test_case, variant, range, distances);

    for (int i = 0; i < gw_case_count(test_case, GW_ROLE_TARGET); i++) {
        const GwPoint target = gw_case_points(test_case, GW_ROLE_TARGET)[i];
        const int distance = distances[(target.y - range.min) * side + target.x - range.min];
        if (distance == GW_UNREACHABLE)
            return FALSE;
        g_string_append_printf(out, "%d ", distance);
    }
    return TRUE;
}
