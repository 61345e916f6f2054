#include "tests/support/plain.h"

#include "core/base/random.h"
#include "core/model/scenario.h"
#include "core/problems/beer/beer.h"

int *plain_knight_search(int size, GwPoint knight)
{
    int *distances = g_new(int, size *size);
    g_autofree int *queue = g_new(int, size *size);
    memset(distances, -1, sizeof(int) * size * size);
    int queued = 0;
    queue[queued++] = (knight.y - 1) * size + knight.x - 1;
    distances[queue[0]] = 0;
    for (int head = 0; head < queued; head++) {
        for (int jump = 0; jump < 25; jump++) {
            const int dx = jump % 5 - 2;
            const int dy = jump / 5 - 2;
            const int x = queue[head] % size + dx;
            const int y = queue[head] / size + dy;
            if (dx * dx + dy * dy == 5 && x >= 0 && x < size && y >= 0 && y < size &&
                distances[y * size + x] < 0) {
                distances[y * size + x] = distances[queue[head]] + 1;
                queue[queued++] = y * size + x;
            }
        }
    }
    return distances;
}

int *plain_beer_search(const GwPoint *places, int count, gint64 reach)
{
    int *legs = g_new(int, count);
    g_autofree int *queue = g_new0(int, count);
    memset(legs, -1, sizeof(int) * count);
    legs[0] = 0;
    for (int head = 0, queued = 1; head < queued; head++) {
        const GwPoint from = places[queue[head]];
        for (int to = 0; to < count && queue[head] != count - 1; to++) {
            if (legs[to] < 0 &&
                llabs((gint64)from.x - places[to].x) + llabs((gint64)from.y - places[to].y) <= reach) {
                legs[to] = legs[queue[head]] + 1;
                queue[queued++] = to;
            }
        }
    }
    return legs;
}

gboolean plain_action_is_right(int action, GwPoint cell, GwPoint candidate)
{
    const gboolean right[] = {candidate.x > cell.x, candidate.x<cell.x, candidate.y> cell.y,
                              candidate.y < cell.y, candidate.x == cell.x && candidate.y == cell.y};
    return action >= 0 && action < 5 && right[action];
}

static GwPoint place_in(TownShape shape, int i, int stores, GRand *random)
{
    int side = 1;
    switch (shape) {
    case TOWN_EVEN:
        while (side * side < stores)
            side *= 2;
        while (side * side > stores && side > 1)
            side--;
        return gw_random_point(random, (GwRange){0, 550 * side});
    case TOWN_HEAP:
        return gw_random_point(random, (GwRange){0, 400});
    case TOWN_CHAIN:
        return (GwPoint){1000 * (i + 1), 0};
    default: /* two diagonal rows, with 1,002 m between any two of their stores */
        side = i / 2 % 450;
        return (GwPoint){side + i % 2 * 501, -side + i % 2 * 501};
    }
}

GwScenario *hard_town(TownShape shape, int stores, GRand *random)
{
    GwScenario *scenario = gw_scenario_new(&gw_beer);
    GwCase *town = gw_scenario_add_case(scenario, 0);
    for (int i = 0; i < stores; i++)
        gw_case_append(town, GW_ROLE_STORE, place_in(shape, i, stores, random));
    gw_random_shuffle(town->pieces[GW_ROLE_STORE], random);
    GwPoint low;
    GwPoint high;
    gw_case_bounds(town, &low, &high);
    gw_case_append(town, GW_ROLE_HOME, (GwPoint){0, 0});
    gw_case_append(town, GW_ROLE_FESTIVAL,
                   shape == TOWN_ROWS ? (GwPoint){1200, 600}
                                      : (GwPoint){high.x + (shape == TOWN_CHAIN ? 1000 : 1200), high.y});
    return scenario;
}
