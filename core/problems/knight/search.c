#include "core/problems/knight/search.h"

const GwPoint gw_knight_moves[GW_KNIGHT_MOVES] = {{1, 2},   {2, 1},   {2, -1}, {1, -2},
                                                  {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};

enum { UNSEEN_DEAD_END = -2 };

void gw_knight_search(int size, GwPoint knight, const GwPoint *dead_ends, int n_dead_ends, gint16 *distances,
                      const GwCancel *cancel)
{
    for (int i = 0; i < size * size; i++)
        distances[i] = GW_UNREACHABLE;
    for (int i = 0; i < n_dead_ends; i++)
        distances[gw_square_index(size, dead_ends[i])] = UNSEEN_DEAD_END;

    g_autofree GwPoint *queue = g_new(GwPoint, (gsize)size * size);
    int queued = 0;
    queue[queued++] = knight;
    distances[gw_square_index(size, knight)] = 0;
    for (int head = 0; head < queued && !gw_cancelled(cancel); head++) {
        const GwPoint from = queue[head];
        const int onward = MIN(distances[gw_square_index(size, from)] + 1, G_MAXINT16);
        for (int i = 0; i < GW_KNIGHT_MOVES; i++) {
            const GwPoint to = {from.x + gw_knight_moves[i].x, from.y + gw_knight_moves[i].y};
            if (!gw_range_holds_point((GwRange){1, size}, to) || distances[gw_square_index(size, to)] >= 0)
                continue;
            if (distances[gw_square_index(size, to)] != UNSEEN_DEAD_END)
                queue[queued++] = to;
            distances[gw_square_index(size, to)] = (gint16)onward;
        }
    }
    for (int i = 0; i < n_dead_ends; i++) {
        gint16 *distance = &distances[gw_square_index(size, dead_ends[i])];
        *distance = MAX(*distance, GW_UNREACHABLE);
    }
}
