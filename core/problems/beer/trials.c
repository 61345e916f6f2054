/*
 * Inputs that find mistakes. Most are chains in which every store is needed, so that any slip changes the
 * answer. A class is marked on them all, and a run costs more than a case, so most inputs are full.
 */
#include "core/judge/trials.h"

#include "core/base/random.h"
#include "core/problems/beer/beer.h"
#include "core/problems/beer/mistakes.h"

enum { REACH = 1000, MOST_STORES = 100, MOST_CASES = 50, LOW = G_MININT16, HIGH = G_MAXINT16 };

static GwCase *add_town(GwScenario *scenario, GwPoint home, GwPoint festival)
{
    GwCase *town = gw_scenario_add_case(scenario, 0);
    gw_case_append(town, GW_ROLE_HOME, home);
    gw_case_append(town, GW_ROLE_FESTIVAL, festival);
    return town;
}

static void add_store(GwCase *town, int x, int y)
{
    gw_case_append(town, GW_ROLE_STORE, (GwPoint){x, y});
}

/* One of the eight symmetries that keep LOW..HIGH: a mirror takes x to −1 − x. */
static void turn(GwCase *town, int symmetry)
{
    for (int role = GW_ROLE_HOME; role <= GW_ROLE_FESTIVAL; role++) {
        for (int i = 0; i < gw_case_count(town, role); i++) {
            const GwPoint at = gw_case_points(town, role)[i];
            const GwPoint mirrored = {symmetry & 1 ? -1 - at.x : at.x, symmetry & 2 ? -1 - at.y : at.y};
            gw_case_put(town, (GwPiece){role, i},
                        symmetry & 4 ? (GwPoint){mirrored.y, mirrored.x} : mirrored);
        }
    }
}

/* Legs of exactly one reach to the north-east. The one of this number, if any, is a metre longer. */
static GwCase *add_chain(GwScenario *scenario, GwPoint home, int stores, int long_leg, GRand *random)
{
    GwCase *town = add_town(scenario, home, home);
    GwPoint at = home;
    for (int leg = 0; leg <= stores; leg++) {
        const int east = gw_random_between(random, 380, 620);
        at = (GwPoint){at.x + east, at.y + REACH - east + (leg == long_leg)};
        gw_case_put(town, leg < stores ? (GwPiece){GW_ROLE_STORE, leg} : (GwPiece){GW_ROLE_FESTIVAL, 0}, at);
    }
    return town;
}

static void reverse(GwCase *town)
{
    const GwPoint home = gw_case_single(town, GW_ROLE_HOME);
    gw_case_put(town, (GwPiece){GW_ROLE_HOME, 0}, gw_case_single(town, GW_ROLE_FESTIVAL));
    gw_case_put(town, (GwPiece){GW_ROLE_FESTIVAL, 0}, home);
}

static const char *const samples[] = {
    "2 2 0 0 1000 0 1000 1000 2000 1000 2 0 0 1000 0 2000 1000 2000 2000",
    "2 0 0 0 1000 0 0 0 0 1001 0",
    "2 0 0 0 1000 0 0 0 0 1000 0",
    "2 0 0 0 0 1001 0 5 5 5 5",
    "1 2 0 0 1800 0 900 0 2700 0",
    "1 1 0 0 7000 7000 30 0",
    "1 0 0 0 600 600",
    "2 0 0 700 700 0 0 700 0 0 700",
    "1 5 0 0 400 0 0 1000 1000 1000 2000 1000 2000 500 2000 0",
};

static void make_sample(GwScenario *scenario, int variant, GRand *random)
{
    gw_trials_add_text(scenario, samples[variant]);
}

/* Near a coarse lattice, so that legs of 1,000 m and of a metre either way are common. */
static GwPoint near_lattice(int half, GRand *random)
{
    static const int nudges[] = {0, 0, 0, 0, 0, 1, -1, 49};
    const GwPoint cell = gw_random_point(random, (GwRange){-half, half});
    const int nudge = nudges[gw_random_between(random, 0, G_N_ELEMENTS(nudges) - 1)];
    return (GwPoint){cell.x * 500 + nudge, cell.y * 500};
}

static void add_lattice_town(GwScenario *scenario, int stores, GRand *random)
{
    const int half = stores < 3 ? 1 : stores < 12 ? 2 : 2 + stores / 12;
    const GwPoint home = near_lattice(half, random);
    GwCase *town = add_town(scenario, home, near_lattice(half, random));
    for (int i = 0; i < stores; i++)
        gw_case_append(town, GW_ROLE_STORE, near_lattice(half, random));
    turn(town, 4 * gw_random_between(random, 0, 1));
}

static void make_small(GwScenario *scenario, int variant, GRand *random)
{
    for (int i = 0; i < MIN(1 + 12 * variant, MOST_CASES); i++)
        add_lattice_town(scenario, gw_random_between(random, 0, 2 + variant * 3 / 2), random);
}

static const char *const coincidences[] = {
    "1 0 7 7 7 7",                    /* home is the festival */
    "1 3 0 0 0 0 900 0 900 0 1800 0", /* stores on home, and on each other */
    "1 2 0 0 1500 0 1500 0 1500 0",   /* stores on the festival, out of reach */
    "1 0 -600 0 600 0",               /* a store at (0, 0) would help, but there is none */
    "1 1 -600 0 0 0 600 0",           /* and now there is */
    "1 1 0 0 100 0 1600 0",           /* unused bottles do not add to a full box */
    "1 1 0 0 501 499 1002 998",       /* each axis rounded up on its own would be 21 bottles */
    "1 0 0 0 525 524",                /* and rounded down, 20 */
    "1 2 0 0 0 1000 0 2000 0 -1001",  /* stores that lead away */
    "1 5 0 0 -500 500 -500 1500 400 1600 1300 1500 1500 700 1500 0", /* the only way starts in the wrong
                                                                        direction */
    "1 4 0 0 0 900 900 0 900 900 1800 900 2700 900",                 /* two ways that tie */
    "1 3 0 0 950 0 0 950 0 1900 1500 1400",              /* the store nearest the festival is no help */
    "1 4 0 0 950 0 -1 999 400 1598 1399 1599 1900 1100", /* nor here, where another way works */
};

/* Pairs of places that a careless key takes for one. */
static const GwPoint look_alikes[][2] = {
    {{1, 112}, {11, 12}},
    {{-1, 112}, {-11, 12}},
    {{12, 3456}, {1234, 56}}, /* the digits joined */
    {{0, 10}, {1, 0}},
    {{0, 31}, {1, 0}},
    {{0, 100}, {1, 0}},
    {{0, 1000}, {1, 0}}, /* x × so much + y */
    {{0, 1001}, {1, 0}},
    {{0, 1024}, {1, 0}},
    {{0, 10000}, {1, 0}},
    {{0, 10001}, {1, 0}},
    {{0, 16383}, {1, -16384}},
    {{0, 16384}, {1, -16384}},
    {{-21475, 16352}, {21475, -16352}}, /* x × 100,000 + y, in 32 bits */
    {{300, 600}, {600, 300}},           /* x + y, x ^ y, x | y, x × y */
    {{100, 200}, {400, 500}},           /* x − y */
    {{700, -5}, {900, -5}},             /* y alone, and x << 16 | y */
    {{-300, 200}, {300, -200}},         /* the signs dropped */
    {{2010, 2010}, {2012, 2013}},       /* rounded to bottles */
};

/* The only way leads through the first of the pair, and later through the second. */
static GwCase *add_look_alikes(GwScenario *scenario, GwPoint first, GwPoint second)
{
    const GwPoint way = {second.x - first.x, second.y - first.y};
    const int beyond = way.x > 0 ? REACH : -REACH;
    GwCase *town =
        add_town(scenario, (GwPoint){first.x - beyond, first.y}, (GwPoint){second.x + beyond, second.y});
    const int legs = (int)gw_point_distance(first, second) / (REACH - 2) + 1;
    for (int i = 0; i <= legs; i++)
        add_store(town, first.x + way.x * i / legs, first.y + way.y * i / legs);
    return town;
}

/* A heap of stores, each within reach of all the others, fills any queue that takes a place more than once.
 * The way on is from its last. */
static void add_crowds(GwScenario *scenario)
{
    static const int sizes[] = {12, 20, 30, 60, MOST_STORES - 2};
    for (gsize i = 0; i < 2 * G_N_ELEMENTS(sizes); i++) {
        const int size = sizes[i / 2];
        GwCase *town = add_town(scenario, (GwPoint){0, 0}, (GwPoint){size + 3 * REACH, 0});
        for (int x = 1; x <= size; x++)
            add_store(town, x, 0);
        add_store(town, size + REACH, 0);
        add_store(town, size + 2 * REACH + (int)(i % 2), 0);
    }
}

enum { SYMMETRIES = 8, COINCIDENCE_INPUTS = 3 };

static void make_ties(GwScenario *scenario, int variant, GRand *random)
{
    for (gsize i = 0; variant == COINCIDENCE_INPUTS && i < 2 * G_N_ELEMENTS(look_alikes); i++)
        turn(add_look_alikes(scenario, look_alikes[i / 2][0], look_alikes[i / 2][1]), i % 2 == 0 ? 0 : 4);
    for (gsize i = variant; variant < COINCIDENCE_INPUTS && i < G_N_ELEMENTS(coincidences);
         i += COINCIDENCE_INPUTS) {
        for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
            gw_trials_add_text(scenario, coincidences[i]);
            turn(gw_scenario_writable_case(scenario, gw_scenario_count(scenario) - 1), symmetry);
        }
    }
}

/* The ends of the coordinates, in every direction: legs that fit or miss by a metre there, and legs across it
 * all. */
static void add_extremes(GwScenario *scenario, int variant)
{
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        for (int extra = 0; extra <= 1; extra++) {
            GwCase *town = NULL;
            if (variant == 0) {
                town = add_town(scenario, (GwPoint){LOW, LOW}, (GwPoint){LOW + REACH + extra, LOW});
            } else if (variant == 1) {
                town = add_town(scenario, (GwPoint){HIGH - 500, HIGH - 500 - extra}, (GwPoint){HIGH, HIGH});
            } else if (variant == 2) {
                town =
                    add_town(scenario, (GwPoint){HIGH - REACH, HIGH}, (GwPoint){HIGH, HIGH - REACH - extra});
                add_store(town, HIGH, HIGH);
            } else if (variant == 3) { /* in 16 bits, these are neighbours */
                town = add_town(scenario, (GwPoint){LOW, extra * LOW}, (GwPoint){HIGH, extra * HIGH});
            } else if (variant == 4) {
                town = add_town(scenario, (GwPoint){LOW, 0}, (GwPoint){0, extra * LOW});
            } else {
                town = add_town(scenario, (GwPoint){LOW, HIGH}, (GwPoint){HIGH, HIGH});
                for (int x = LOW + REACH; x < HIGH; x += REACH)
                    add_store(town, x + (extra && x > 0), HIGH);
            }
            turn(town, symmetry);
        }
    }
}

/* The most stores, in order, backward and shuffled; whole, or cut at either end. */
static void add_longest_chains(GwScenario *scenario, int symmetry, GRand *random)
{
    const int cuts[] = {-1, MOST_STORES, 0};
    for (gsize i = 0; i < G_N_ELEMENTS(cuts); i++) {
        GwCase *town = add_chain(scenario, (GwPoint){LOW, LOW}, MOST_STORES, cuts[i], random);
        if (symmetry % 3 == 1)
            reverse(town);
        if (symmetry % 3 == 2)
            gw_random_shuffle(town->pieces[GW_ROLE_STORE], random);
        turn(town, symmetry);
    }
}

static void make_bounds(GwScenario *scenario, int variant, GRand *random)
{
    enum { EXTREME_INPUTS = 2, EXTREMES_AN_INPUT = 3, CHAINS = 6 };
    if (variant < EXTREME_INPUTS) {
        for (int i = 0; i < EXTREMES_AN_INPUT; i++)
            add_extremes(scenario, EXTREMES_AN_INPUT * variant + i);
    } else if (variant == EXTREME_INPUTS) {
        for (int i = 0; i < CHAINS; i++)
            add_longest_chains(scenario, CHAINS + i, random);
    } else { /* the most cases, of which the last differs */
        for (int i = 1; i <= MOST_CASES; i++)
            add_chain(scenario, (GwPoint){0, 0}, i % 3, (i == MOST_CASES) == variant % 2 ? 0 : -1, random);
    }
}

/* The same chain again and again, whole or with a store taken out, so that anything left from before would
 * mend it. */
static void add_sequence(GwScenario *scenario, int variant, GRand *random)
{
    g_autoptr(GwScenario) first = gw_scenario_new(&gw_beer);
    const GwCase *whole = add_chain(first, (GwPoint){-2000, -2000},
                                    variant < 4 ? 1 + variant : gw_random_between(random, 5, 50), -1, random);
    for (int i = 0; i < 4 + 4 * variant; i++) {
        GwCase *town = gw_case_copy(whole);
        GArray *stores = town->pieces[GW_ROLE_STORE];
        if (variant % 2 == 1)
            gw_random_shuffle(stores, random);
        const int change = i < 4 ? i : gw_random_between(random, 0, 3);
        if (change == 1)
            g_array_set_size(stores, stores->len - 1);
        else if (change == 2) /* an early success leaves places in the queue */
            gw_case_put(town, (GwPiece){GW_ROLE_FESTIVAL, 0}, gw_case_points(whole, GW_ROLE_STORE)[0]);
        else if (change == 3)
            gw_case_put(town, (GwPiece){GW_ROLE_HOME, 0}, (GwPoint){-3001, -2000});
        g_ptr_array_add(scenario->cases, town);
    }
}

static void make_sequences(GwScenario *scenario, int variant, GRand *random)
{
    enum { SEQUENCES = 10 };
    add_sequence(scenario, SEQUENCES - 1 - variant, random);
    add_sequence(scenario, variant, random);
}

/* Sad towns with very many ways to go wrong: a ladder of pairs, a line of close stores, and one heap. */
static void make_worst_time(GwScenario *scenario, int variant, GRand *random)
{
    if (variant == 4) {
        add_crowds(scenario);
        return;
    }
    for (int i = 0; i < MOST_CASES; i++) {
        if (variant == 3) { /* and the most ground to cover */
            add_chain(scenario, (GwPoint){LOW, LOW}, MOST_STORES, i % 2 == 0 ? MOST_STORES : -1, random);
            continue;
        }
        GwCase *town = add_town(scenario, (GwPoint){-25000, 0}, (GwPoint){HIGH, HIGH});
        for (int k = 0; k < MOST_STORES; k++)
            add_store(town,
                      -25000 + (variant == 0   ? 990 * (1 + k / 2)
                                : variant == 1 ? 150 * (k + 1)
                                               : k + 1),
                      k % 2);
    }
}

static void make_random(GwScenario *scenario, int variant, GRand *random)
{
    for (int left = variant == 0 ? gw_random_between(random, 1, MOST_CASES) : MOST_CASES; left > 0; left--) {
        const int stores = gw_random_between(random, 0, variant % 3 == 2 ? MOST_STORES : 15);
        if (gw_random_between(random, 0, 2) > 0) {
            add_lattice_town(scenario, stores, random);
            continue;
        }
        const GwPoint home = gw_random_point(random, (GwRange){LOW, HIGH - 621 * (stores + 1)});
        GwCase *town =
            add_chain(scenario, home, stores, gw_random_between(random, -stores - 1, stores), random);
        gw_random_shuffle(town->pieces[GW_ROLE_STORE], random);
        turn(town, gw_random_between(random, 0, 7));
    }
}

static const GwKind kinds[] = {
    {"samples", G_N_ELEMENTS(samples), make_sample},
    {"small", 11, make_small},
    {"ties", COINCIDENCE_INPUTS + 1, make_ties},
    {"sequences", 5, make_sequences},
    {"bounds", 5, make_bounds},
    {"worst-time", 5, make_worst_time},
    {"random", 6, make_random},
};

const GwTrials gw_beer_trials = {
    .kinds = kinds,
    .n_kinds = G_N_ELEMENTS(kinds),
    .mistakes = gw_beer_mistakes,
    .n_mistakes = GW_BEER_MISTAKES,
    .imitate = gw_beer_imitate,
    .example = "1  5  110 120  5000 5100  1500 300  130 800  810 200  2200 400  2900 500",
    .advice_if_slow = N_(
        "Search the places, not the metres. Mark a place when it is queued, and never take the mark away.")};
