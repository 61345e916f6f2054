/* Inputs that find mistakes. N = 1 and N = 2 cannot be had, since no target could be reached. */
#include "core/judge/trials.h"

#include "core/base/random.h"
#include "core/problems/knight/knight.h"
#include "core/problems/knight/mistakes.h"
#include "core/problems/knight/moves.h"

enum { LARGEST = 500, MOST_TARGETS = 1000 };

static GwCase *add_board(GwScenario *scenario, int size, GwPoint knight)
{
    GwCase *test_case = gw_scenario_add_case(scenario, size);
    /* No move leaves the centre of a 3×3 board. */
    gw_case_append(test_case, GW_ROLE_KNIGHT,
                   size == 3 && knight.x == 2 && knight.y == 2 ? (GwPoint){2, 1} : knight);
    return test_case;
}

static void add_target(GwCase *test_case, GwPoint square)
{
    const GwKnightMap map = gw_knight_map(test_case->size, gw_case_single(test_case, GW_ROLE_KNIGHT));
    if (gw_range_holds_point((GwRange){1, test_case->size}, square) &&
        gw_case_count(test_case, GW_ROLE_TARGET) < MOST_TARGETS && gw_knight_distance(&map, square) > 0 &&
        gw_case_find(test_case, GW_ROLE_TARGET, square) < 0)
        gw_case_append(test_case, GW_ROLE_TARGET, square);
}

static void add_random_targets(GwCase *test_case, int count, GRand *random)
{
    count = MIN(count, test_case->size * test_case->size - 2);
    while (gw_case_count(test_case, GW_ROLE_TARGET) < count)
        add_target(test_case, gw_random_point(random, (GwRange){1, test_case->size}));
}

static void add_block(GwCase *test_case, GwPoint centre, int radius)
{
    for (int y = centre.y - radius; y <= centre.y + radius; y++)
        for (int x = centre.x - radius; x <= centre.x + radius; x++)
            add_target(test_case, (GwPoint){x, y});
}

static GwPoint corner(int size, int which)
{
    return (GwPoint){which % 2 == 0 ? 1 : size, which / 2 % 2 == 0 ? 1 : size};
}

static const char *const samples[] = {"5 3 2 4 3 2 3 5 4 5", "3 2 1 1 2 3 3 1", "5 4 2 4 3 2 3 5 4 5 1 1",
                                      "5 1 1 1 2 2",         "4 1 1 1 1 4",     "4 1 4 4 1 4"};

static void make_sample(GwScenario *scenario, int variant, GRand *random)
{
    gw_trials_add_text(scenario, samples[variant]);
}

/* Boards of 3 to 8: a few targets, then a third of the squares, then all of them from the corners and the
 * middle. */
static void make_small(GwScenario *scenario, int variant, GRand *random)
{
    const int size = 3 + variant / 10;
    const int style = variant % 10;
    GwCase *test_case = add_board(scenario, size,
                                  style < 5   ? gw_random_point(random, (GwRange){1, size})
                                  : style < 9 ? corner(size, style)
                                              : (GwPoint){(size + 1) / 2, (size + 1) / 2});
    if (style < 5)
        add_random_targets(test_case, style < 3 ? 1 + style : size * size / 3, random);
    else
        add_block(test_case, (GwPoint){1, 1}, size);
}

/* From each corner of the largest board: its neighbours, where edges cost moves, and the longest counts. */
static void make_bounds(GwScenario *scenario, int variant, GRand *random)
{
    if (variant < 5) {
        const int size = variant < 4 ? LARGEST : LARGEST - 1;
        GwCase *test_case = add_board(scenario, size, corner(size, variant + variant / 4 * 3));
        for (int which = 0; which < 4; which++)
            add_block(test_case, corner(size, which), 3);
    } else if (variant < 7) {
        add_target(add_board(scenario, LARGEST,
                             variant == 5 ? corner(LARGEST, 0) : (GwPoint){LARGEST - 1, LARGEST - 1}),
                   corner(LARGEST, 3));
    } else if (variant == 7) {
        add_random_targets(add_board(scenario, LARGEST, (GwPoint){LARGEST / 2, LARGEST / 2}), MOST_TARGETS,
                           random);
    } else { /* the smallest board that holds the most targets */
        add_random_targets(add_board(scenario, 32, corner(32, variant)), MOST_TARGETS, random);
    }
}

static int compare_by_distance(gconstpointer a, gconstpointer b, gpointer map)
{
    return gw_knight_distance(map, *(const GwPoint *)b) - gw_knight_distance(map, *(const GwPoint *)a);
}

/* Pairs of targets that a careless key confuses: the digits joined, x × so much + y, x + y, and x ^ y. */
static void add_look_alikes(GwCase *test_case)
{
    static const GwPoint joined[] = {{1, 112}, {11, 12}, {12, 345}, {123, 45}, {2, 222},
                                     {22, 22}, {222, 2}, {31, 415}, {314, 15}};
    static const int factors[] = {1, 10, 16, 31, 32, 37, 50, 64, 100, 101, 128, 200, 256, 300, 400, 499};
    for (int turned = FALSE; turned <= TRUE; turned++) {
        for (gsize i = 0; i < G_N_ELEMENTS(joined); i++)
            add_target(test_case, turned ? (GwPoint){joined[i].y, joined[i].x} : joined[i]);
        for (gsize i = 0; i < G_N_ELEMENTS(factors); i++)
            add_target(test_case, turned ? (GwPoint){1 + factors[i], 7} : (GwPoint){7, 1 + factors[i]});
        add_target(test_case, turned ? (GwPoint){1, 8} : (GwPoint){8, 1});
    }
}

/* Targets farthest first; all at one distance; in one row and column; and pairs that fool a careless key. */
static void make_orderings(GwScenario *scenario, int variant, GRand *random)
{
    if (variant >= 8) {
        add_look_alikes(add_board(scenario, LARGEST, corner(LARGEST, variant == 8 ? 0 : 3)));
        return;
    }
    const int size = variant < 4 ? 12 : gw_random_between(random, 111, 130);
    const GwPoint knight = gw_random_point(random, (GwRange){3, size - 2});
    GwCase *test_case = add_board(scenario, size, knight);
    GwKnightMap map = gw_knight_map(size, knight);
    if (variant % 4 == 0) {
        add_random_targets(test_case, size, random);
        g_array_sort_with_data(test_case->pieces[GW_ROLE_TARGET], compare_by_distance, &map);
        return;
    }
    for (int y = 1; y <= size; y++) {
        for (int x = 1; x <= size; x++) {
            const gboolean wanted[] = {
                FALSE, gw_knight_distance(&map, (GwPoint){x, y}) == 2, x == knight.x || y == knight.y,
                MIN(x, y) == 1 || MAX(x, y) == size || (x == 11 && y < 20) || (y == 11 && x < 20)};
            if (wanted[variant % 4])
                add_target(test_case, (GwPoint){x, y});
        }
    }
    gw_random_shuffle(test_case->pieces[GW_ROLE_TARGET], random);
}

/* A thousand targets in the far corner: a search for each, even if it stops early, covers the board. */
static void make_worst_time(GwScenario *scenario, int variant, GRand *random)
{
    add_block(add_board(scenario, LARGEST, corner(LARGEST, variant)), corner(LARGEST, 3 - variant), 31);
}

static void make_random(GwScenario *scenario, int variant, GRand *random)
{
    const int size = gw_random_between(random, 3, variant == 19 ? LARGEST : 8 + 3 * variant);
    add_random_targets(add_board(scenario, size, gw_random_point(random, (GwRange){1, size})),
                       gw_random_between(random, 1, variant % 2 == 0 ? 10 : MOST_TARGETS), random);
}

static const GwKind kinds[] = {
    {"samples", G_N_ELEMENTS(samples), make_sample},
    {"small", 60, make_small},
    {"orderings", 10, make_orderings},
    {"bounds", 10, make_bounds},
    {"worst-time", 2, make_worst_time},
    {"random", 20, make_random},
};

const GwTrials gw_knight_trials = {
    .kinds = kinds,
    .n_kinds = G_N_ELEMENTS(kinds),
    .mistakes = gw_knight_mistakes,
    .n_mistakes = GW_KNIGHT_MISTAKES,
    .imitate = gw_knight_imitate,
    .advice_if_slow = N_(
        "One search from the knight answers every target. Mark a square when it is queued, and stop when the queue is empty.")};
