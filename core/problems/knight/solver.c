#include "core/problems/knight/solver.h"

#include "core/problems/knight/search.h"

enum { MOST_QUICK_TARGETS = 20000, LARGEST_QUICK_BOARD = 20000, LARGEST_QUICK_SEARCH = 250 };

int gw_knight_shown_distance(const GwKnightResult *result, GwPoint square)
{
    if (result->mistaken != NULL)
        return result->mistaken[gw_square_index(result->map.size, square)];
    return gw_knight_distance(&result->map, square);
}

/* Counted only when a caption asks, so that a drag does not pay for it. */
int gw_knight_ring_size(const GwKnightResult *result, int ring)
{
    int **sizes = &((GwKnightResult *)result)->ring_sizes;
    if (g_once_init_enter(sizes)) {
        int *counted = g_new0(int, result->farthest + 1);
        for (GwPoint square = {0, 1}; square.y <= result->map.size; square.y++) {
            for (square.x = 1; square.x <= result->map.size; square.x++) {
                const int distance = gw_knight_shown_distance(result, square);
                if (distance != GW_UNREACHABLE)
                    counted[distance]++;
            }
        }
        g_once_init_leave(sizes, counted);
    }
    return (*sizes)[ring];
}

static void take_answer(GwKnightResult *result)
{
    char **word = result->base.query.answer->words;
    result->rival_counts = g_new(int, result->n_targets);
    for (int i = 0; i < result->n_targets; i++) {
        gint64 count = 0;
        /* A judge compares words, so "02" is not 2. */
        const gboolean given = *word != NULL &&
                               g_ascii_string_to_signed(*word, 10, -G_MAXINT, G_MAXINT, &count, NULL) &&
                               g_str_equal(*word, gw_phrase("%d", (int)count).text);
        word += *word != NULL;
        result->rival_counts[i] = given ? (int)count : GW_NO_COUNT;
    }
}

/* Backward, through squares that the mistaken search goes on from. */
static GArray *trace_detour(const GwKnightResult *result, GwPoint target)
{
    const int moves = gw_knight_shown_distance(result, target);
    GArray *detour = g_array_set_size(g_array_new(FALSE, FALSE, sizeof(GwPoint)), (guint)moves + 1);
    GwPoint *squares = (GwPoint *)detour->data;
    squares[moves] = target;
    for (int at = moves; at > 0; at--) {
        for (int i = 0; i < GW_KNIGHT_MOVES; i++) {
            const GwPoint from = {squares[at].x + gw_knight_moves[i].x, squares[at].y + gw_knight_moves[i].y};
            if (gw_range_holds_point((GwRange){1, result->map.size}, from) &&
                gw_knight_shown_distance(result, from) == at - 1 &&
                (at == 1 || gw_case_find(result->base.query.test_case, GW_ROLE_TARGET, from) < 0))
                squares[at - 1] = from;
        }
    }
    return detour;
}

static void replay_mistake(GwKnightResult *result, const GwPoint *targets, const GwCancel *cancel)
{
    const int size = result->map.size;
    result->mistaken = g_new(gint16, (gsize)size * size);
    gw_knight_search(size, result->map.knight, targets, result->n_targets, result->mistaken, cancel);
    result->farthest = 0;
    for (int i = 0; i < size * size; i++)
        result->farthest = MAX(result->farthest, result->mistaken[i]);

    for (int i = 0; i < result->n_targets && result->detour == NULL; i++) {
        const int target = (result->base.query.focus + i) % result->n_targets;
        if (gw_knight_shown_distance(result, targets[target]) > result->counts[target])
            result->detour = trace_detour(result, targets[target]);
    }

    /* A user's own counts stay on show, to be held against the replay. */
    if (gw_query_is_mine(&result->base.query))
        return;
    result->rival_counts = g_new(int, result->n_targets);
    for (int i = 0; i < result->n_targets; i++)
        result->rival_counts[i] = gw_knight_shown_distance(result, targets[i]);
}

static void explain(GwKnightResult *result, const GwPoint *targets, const GwCancel *cancel)
{
    const GwQuery *query = &result->base.query;
    result->farthest = gw_knight_farthest(&result->map);
    if (query->answer != NULL && query->answer->words != NULL)
        take_answer(result);
    if (gw_query_shows(query, GW_LAYER_MISTAKE) && result->map.size <= GW_LARGEST_REPLAYED_BOARD)
        replay_mistake(result, targets, cancel);

    g_autofree int *found = g_new(int, result->n_targets);
    result->rings = result->n_targets == 0 ? result->farthest : 0;
    for (int i = 0; i < result->n_targets; i++) {
        const int found_at = found[i] = gw_knight_shown_distance(result, targets[i]);
        result->rings = MAX(result->rings, found_at == GW_UNREACHABLE ? result->farthest : found_at);
        result->n_wrong += result->rival_counts != NULL && result->rival_counts[i] != result->counts[i];
    }
    result->by_ring = gw_groups(found, result->n_targets, result->rings);
    result->route = query->focus >= 0 ? gw_knight_route(&result->map, targets[query->focus])
                                      : g_array_new(FALSE, FALSE, sizeof(GwPoint));
}

static void solve(GwResult *base, const GwCancel *cancel)
{
    GwKnightResult *result = (GwKnightResult *)base;
    const GwCase *test_case = base->query.test_case;
    const GwPoint knight = gw_case_single(test_case, GW_ROLE_KNIGHT);
    if (!gw_point_exists(knight))
        return;
    const GwPoint *targets = gw_case_points(test_case, GW_ROLE_TARGET);
    result->map = gw_knight_map(test_case->size, knight);
    result->n_targets = gw_case_count(test_case, GW_ROLE_TARGET);
    result->counts = g_new(int, result->n_targets);
    for (int i = 0; i < result->n_targets; i++) {
        result->counts[i] = gw_knight_distance(&result->map, targets[i]);
        result->n_unreachable += result->counts[i] == GW_UNREACHABLE;
    }
    if (base->query.depth == GW_DEPTH_EXPLAINED)
        explain(result, targets, cancel);
    const int lost = gw_query_is_mine(&base->query) ? 0 : result->n_unreachable;
    base->status = lost + result->n_wrong == 0 ? GW_RESULT_SUCCESS : GW_RESULT_FAILURE;
}

static void clear(GwResult *base)
{
    GwKnightResult *result = (GwKnightResult *)base;
    g_free(result->counts);
    g_free(result->rival_counts);
    g_free(result->mistaken);
    g_free(result->ring_sizes);
    gw_groups_clear(&result->by_ring);
    g_clear_pointer(&result->route, g_array_unref);
    g_clear_pointer(&result->detour, g_array_unref);
}

static gboolean is_quick(const GwQuery *query)
{
    return gw_case_count(query->test_case, GW_ROLE_TARGET) <= MOST_QUICK_TARGETS &&
           query->test_case->size <= (gw_query_shows(query, GW_LAYER_MISTAKE) ? LARGEST_QUICK_SEARCH
                                      : query->story != NULL                  ? gw_knight.contest.size.max
                                                                              : LARGEST_QUICK_BOARD);
}

static gboolean judge(const GwScenario *scenario, GwDepth depth, GString *out, GError **error)
{
    g_autoptr(GwResult) base = gw_solve_case(scenario, 0, depth);
    const GwKnightResult *result = (const GwKnightResult *)base;
    for (int i = 0; i < result->n_targets; i++) {
        if (i > 0)
            g_string_append_c(out, ' ');
        gw_append_int(out, result->counts[i]);
    }
    g_string_append_c(out, '\n');
    return TRUE;
}

const GwSolver gw_knight_solver = {.result_size = sizeof(GwKnightResult),
                                   .is_quick = is_quick,
                                   .solve = solve,
                                   .clear = clear,
                                   .judge = judge};
