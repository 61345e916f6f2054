/* Inputs that find mistakes. Bruno is asked about every cell, so his own matters little. */
#include "core/judge/trials.h"

#include "core/base/random.h"
#include "core/problems/navigation/island.h"
#include "core/problems/navigation/navigation.h"

enum { SMALLEST = 5, LARGEST = 100, MOST_CASES = 300 };

/* The candidates are in a square of this side, at one of the island's corners or, for 4, anywhere. */
static void add_island(GwScenario *scenario, int size, int side, int corner, GRand *random)
{
    GwCase *test_case = gw_scenario_add_case(scenario, size);
    const int room = size - 2 - side;
    const GwPoint shift = corner < 4 ? (GwPoint){corner % 2 * room, corner / 2 * room}
                                     : gw_random_point(random, (GwRange){0, room});
    gw_case_add_apart(test_case, GW_ROLE_CANDIDATE, GW_MAX_CANDIDATES, (GwRange){1, side}, random);
    for (int i = 0; i < GW_MAX_CANDIDATES; i++) {
        const GwPoint at = gw_case_points(test_case, GW_ROLE_CANDIDATE)[i];
        gw_case_put(test_case, (GwPiece){GW_ROLE_CANDIDATE, i}, (GwPoint){at.x + shift.x, at.y + shift.y});
    }
    gw_case_append(test_case, GW_ROLE_BRUNO, gw_random_point(random, (GwRange){1, size - 2}));
}

static void add_open_island(GwScenario *scenario, int size, GRand *random)
{
    add_island(scenario, size, size - 2, 0, random);
}

static const char *const samples[] = {"1 5 7 1 1 1 2 2 1 2 2 2 3 3 2 3 3 1 1",
                                      "1 100 7 3 21 16 9 44 36 44 78 45 78 67 59 90 22 84 59"};

static void make_sample(GwScenario *scenario, int variant, GRand *random)
{
    gw_trials_add_text(scenario, samples[variant]);
}

/* Crowded islands, where every candidate is near: first one at a time, then as many as a file holds. */
static void make_small(GwScenario *scenario, int variant, GRand *random)
{
    for (int i = 0; i < (variant < 8 ? 1 : MOST_CASES); i++)
        add_open_island(scenario, SMALLEST + variant % 4, random);
}

/*
 * Strategies work mod 3, and the rare cases are the regular ones: candidates whose remainders are all the
 * same, or step through the slots of a tile. Others stand in one row, one column or a diagonal.
 */
static void make_ties(GwScenario *scenario, int variant, GRand *random)
{
    for (int pattern = 0; pattern < 81; pattern++) {
        const int size = variant == 0 ? 23 : 9 + pattern % 3;
        GwCase *test_case = gw_scenario_add_case(scenario, size);
        for (int i = 0; i < GW_MAX_CANDIDATES; i++) {
            const int remainder = (pattern + pattern / 9 * i) % 9;
            const int along = 1 + (pattern + (pattern / 9 % 6 + 1) * i) % GW_MAX_CANDIDATES;
            const int across = 1 + pattern % (size - 2);
            const GwPoint places[] = {
                {1 + 3 * i + remainder % 3, 1 + 3 * gw_random_between(random, 0, 6) + remainder / 3},
                {along, across},
                {across, along},
                {along, along}};
            gw_case_append(test_case, GW_ROLE_CANDIDATE, places[variant]);
        }
        gw_case_append(test_case, GW_ROLE_BRUNO,
                       gw_case_points(test_case, GW_ROLE_CANDIDATE)[pattern % GW_MAX_CANDIDATES]);
    }
}

/* Large after small and small after large, for whatever is kept from the call before. */
static void make_sequences(GwScenario *scenario, int variant, GRand *random)
{
    for (int i = 0; i < 24; i++) {
        const int sizes[] = {SMALLEST + i, SMALLEST + 23 - i, i % 2 == 0 ? 30 : SMALLEST};
        add_open_island(scenario, sizes[variant], random);
    }
}

/* The largest sizes, one of each remainder, with the candidates pressed into each corner or spread to all
 * four. */
static void make_bounds(GwScenario *scenario, int variant, GRand *random)
{
    const int size = LARGEST - variant;
    for (int corner = 0; corner < 8; corner++)
        add_island(scenario, size, 3, corner % 4, random);
    for (int first = 0; first < GW_MAX_CANDIDATES; first++) {
        const int last = size - 2;
        const GwPoint rim[] = {{1, 1},        {last, last},     {1, last},       {last, 1},
                               {1, last / 2}, {last / 2, last}, {last, last / 2}};
        GwCase *test_case = gw_scenario_add_case(scenario, size);
        for (int i = 0; i < GW_MAX_CANDIDATES; i++)
            gw_case_append(test_case, GW_ROLE_CANDIDATE, rim[(first + i) % GW_MAX_CANDIDATES]);
        gw_case_append(test_case, GW_ROLE_BRUNO, rim[first]);
    }
}

static void make_worst_time(GwScenario *scenario, int variant, GRand *random)
{
    for (int i = 0; i < MOST_CASES; i++)
        add_open_island(scenario, LARGEST, random);
}

static void make_random(GwScenario *scenario, int variant, GRand *random)
{
    for (int left = variant == 3 ? 10 : MOST_CASES; left > 0; left--) {
        const int size = gw_random_between(random, SMALLEST, variant == 3 ? LARGEST : 6 + 4 * variant);
        add_island(scenario, size, gw_random_between(random, 3, size - 2), 4, random);
    }
}

static const GwKind kinds[] = {
    {"samples", G_N_ELEMENTS(samples), make_sample},
    {"small", 24, make_small},
    {"ties", 4, make_ties},
    {"sequences", 3, make_sequences},
    {"bounds", 3, make_bounds},
    {"worst-time", 1, make_worst_time},
    {"random", 4, make_random},
};

const GwTrials gw_navigation_trials = {.kinds = kinds, .n_kinds = G_N_ELEMENTS(kinds)};
