#include "core/problems/navigation/blame/nearby.h"

#include "core/base/random.h"
#include "core/problems/navigation/navigation.h"

/* Of the islands that are cut out. The largest has room for candidates far off on every side. */
enum { SMALLEST = 5, LARGEST = 13 };

/* Strategies work mod 3, so a step of three often leaves the other flags as they are. */
enum { TILE = 3 };

static GwRange inland(const GwIsland *island)
{
    return (GwRange){1, island->size - 2};
}

/* It changes places with any candidate that is there. */
static void move(GwIsland *island, int candidate, GwPoint to)
{
    if (!gw_range_holds_point(inland(island), to))
        return;
    for (int i = 0; i < island->count; i++)
        if (gw_point_equal(island->candidates[i], to))
            island->candidates[i] = island->candidates[candidate];
    island->candidates[candidate] = to;
}

static GwPoint near(GwPoint point, int reach, int stride, GRand *random)
{
    const GwPoint step = gw_random_point(random, (GwRange){-reach, reach});
    return (GwPoint){point.x + stride * step.x, point.y + stride * step.y};
}

static int fold(int at, GwRange range)
{
    while (!gw_range_holds(range, at))
        at += at < range.min ? TILE : -TILE;
    return at;
}

/* A small island, with the candidates about Bruno much as they were. */
static GwLanding cut_out(const GwLanding *from, GRand *random)
{
    GwLanding to = {.island = {gw_random_between(random, SMALLEST, LARGEST)}};
    const GwRange range = inland(&to.island);
    to.cell = gw_random_point(random, range);
    if (g_rand_boolean(random))
        to.cell = (GwPoint){fold(to.cell.x + (from->cell.x - to.cell.x) % TILE, range),
                            fold(to.cell.y + (from->cell.y - to.cell.y) % TILE, range)};
    while (to.island.count < from->island.count) {
        const GwPoint was = from->island.candidates[to.island.count];
        GwPoint at = {fold(was.x - from->cell.x + to.cell.x, range),
                      fold(was.y - from->cell.y + to.cell.y, range)};
        for (int i = 0; i < to.island.count; i++) {
            if (gw_point_equal(at, to.island.candidates[i])) {
                at = gw_random_point(random, range);
                i = -1;
            }
        }
        to.island.candidates[to.island.count++] = at;
    }
    return to;
}

GwIsland gw_island_nearby(GwLanding landing, int candidate, int changes, GRand *random)
{
    GwIsland *island = &landing.island;
    /* A large island costs as much as dozens of small ones. */
    if (island->size > gw_navigation.contest.size.max ||
        g_rand_double(random) < (island->size > LARGEST ? 0.9 : 0.3))
        landing = cut_out(&landing, random);
    do {
        const int moved =
            g_rand_int_range(random, 0, 3) == 0 ? candidate : g_rand_int_range(random, 0, island->count);
        const GwPoint places[] = {
            near(island->candidates[moved], 1, 1, random), near(island->candidates[moved], 1, TILE, random),
            near(landing.cell, TILE, 1, random), gw_random_point(random, inland(island))};
        move(island, moved, places[g_rand_int_range(random, 0, G_N_ELEMENTS(places))]);
    } while (--changes > 0 || g_rand_boolean(random));
    return *island;
}
