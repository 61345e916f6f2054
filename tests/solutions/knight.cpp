// The textbook search. A test makes it wrong by defining MISTAKE before including it.
#include <cstdio>
#include <deque>
#include <vector>

enum Mistake {
    NONE,
    STOPS_AT_TARGETS,
    ROW_ZERO,
    NO_EDGES,
    FORGETS_4,
    TYPO,
    COUNTS_POPS,
    SEARCH_EACH,
    SMALL_COUNTS,
    LAST_TARGET,
    STACK
};
#ifndef MISTAKE
#define MISTAKE NONE
#endif

static int next_number()
{
    int c = getchar_unlocked(), value = 0;
    while (c < '0')
        c = getchar_unlocked();
    for (; c >= '0'; c = getchar_unlocked())
        value = value * 10 + c - '0';
    return value;
}

int main()
{
    const int dx[8] = {1, 2, 2, 1, -1, -2, -2, MISTAKE == TYPO ? 1 : -1},
              dy[8] = {2, 1, -1, -2, -2, -1, 1, 2};
    const int n = next_number(), m = next_number();
    const int apron = MISTAKE == NO_EDGES || (MISTAKE == FORGETS_4 && n <= 4) ? 4 : 0;
    const int low = MISTAKE == ROW_ZERO ? 0 : 1, side = n + 1 + 2 * apron;
    const int start_x = next_number() + apron, start_y = next_number() + apron;
    std::vector<int> targets(m), distance;
    std::vector<bool> is_target(MISTAKE == STOPS_AT_TARGETS ? side * side : 0);
    for (int &target : targets) {
        target = (next_number() + apron) * side;
        target += next_number() + apron;
        if (MISTAKE == STOPS_AT_TARGETS)
            is_target[target] = true;
    }

    for (int i = 0; i < m; i++) {
        std::deque<std::pair<int, int>> queue;
        if (i == 0 || MISTAKE == SEARCH_EACH) {
            distance.assign(side * side, -1);
            distance[start_x * side + start_y] = 0;
            queue.push_back({start_x, start_y});
        }
        for (int pops = 1; !queue.empty(); pops++) {
            const auto [x, y] = queue.front();
            queue.pop_front();
            for (int k = 0; k < 8; k++) {
                const int nx = x + dx[k], ny = y + dy[k];
                if (nx < low || ny < low || nx >= side || ny >= side || distance[nx * side + ny] >= 0)
                    continue;
                distance[nx * side + ny] = MISTAKE == COUNTS_POPS ? pops : distance[x * side + y] + 1;
                if (MISTAKE != STOPS_AT_TARGETS || !is_target[nx * side + ny])
                    MISTAKE == STACK ? queue.push_front({nx, ny}) : queue.push_back({nx, ny});
            }
        }
        const int count = distance[targets[i]];
        std::printf("%d ", MISTAKE == SMALL_COUNTS              ? count % 256
                           : MISTAKE == LAST_TARGET && i == 999 ? 0
                                                                : count);
    }
}
