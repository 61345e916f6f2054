#include "core/problems/knight/moves.h"

GwKnightMap gw_knight_map(int size, GwPoint knight)
{
    GwKnightMap map = {.size = size, .knight = knight};
    if (size <= GW_LARGEST_CRAMPED_BOARD)
        gw_knight_search(size, knight, NULL, 0, map.cramped, NULL);
    return map;
}

static gboolean is_corner(int size, GwPoint square)
{
    return (square.x == 1 || square.x == size) && (square.y == 1 || square.y == size);
}

/*
 * A move gains at most 2 along one axis and 3 along both together, and always changes the square's colour.
 * The least count that meets those three bounds can be had, except right beside the start: (1, 0) takes 3
 * moves and (2, 2) takes 4. From 5×5 up the edges cost nothing more, except that both two-move routes between
 * a corner and its diagonal neighbour leave the board.
 */
int gw_knight_distance(const GwKnightMap *map, GwPoint square)
{
    if (map->size <= GW_LARGEST_CRAMPED_BOARD)
        return map->cramped[gw_square_index(map->size, square)];

    const int across = ABS(square.x - map->knight.x);
    const int down = ABS(square.y - map->knight.y);
    const int both = across + down;
    if (G_UNLIKELY(both <= 4)) {
        if (both == 1)
            return 3;
        if (across == down && (across == 2 || (across == 1 && (is_corner(map->size, square) ||
                                                               is_corner(map->size, map->knight)))))
            return 4;
    }
    const int least = MAX((MAX(across, down) + 1) / 2, (both + 2) / 3);
    return least + ((least + both) & 1);
}

/* Distance grows outward, give or take the colour, so the largest is near a corner. */
int gw_knight_farthest(const GwKnightMap *map)
{
    const int near = MIN(map->size, 4);
    int farthest = 0;
    for (int y = 0; y < 2 * near; y++) {
        for (int x = 0; x < 2 * near; x++) {
            const GwPoint square = {x < near ? 1 + x : map->size - (x - near),
                                    y < near ? 1 + y : map->size - (y - near)};
            const int distance = gw_knight_distance(map, square);
            farthest = MAX(farthest, distance);
        }
    }
    return farthest;
}

/* Of the squares one move nearer, the one closest to the straight line, so a route is easy to follow. */
static GwPoint step_back(const GwKnightMap *map, GwPoint square, int distance, GwPoint goal)
{
    GwPoint best = GW_NOWHERE;
    gint64 least_stray = G_MAXINT64;
    for (int i = 0; i < GW_KNIGHT_MOVES; i++) {
        const GwPoint next = {square.x + gw_knight_moves[i].x, square.y + gw_knight_moves[i].y};
        if (!gw_range_holds_point((GwRange){1, map->size}, next) ||
            gw_knight_distance(map, next) != distance - 1)
            continue;
        const gint64 cross = (gint64)(next.x - map->knight.x) * (goal.y - map->knight.y) -
                             (gint64)(next.y - map->knight.y) * (goal.x - map->knight.x);
        if (ABS(cross) < least_stray) {
            least_stray = ABS(cross);
            best = next;
        }
    }
    return best;
}

GArray *gw_knight_route(const GwKnightMap *map, GwPoint square)
{
    const int moves = gw_knight_distance(map, square);
    GArray *route = g_array_set_size(g_array_new(FALSE, FALSE, sizeof(GwPoint)), moves + 1);
    GwPoint at = square;
    for (int distance = moves; distance >= 0; distance--) {
        g_array_index(route, GwPoint, distance) = at;
        if (distance > 0)
            at = step_back(map, at, distance, square);
    }
    return route;
}
