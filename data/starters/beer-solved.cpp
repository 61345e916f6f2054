// The beer walk: can the friends get from home to the festival?
#include <cstdlib>
#include <iostream>
#include <queue>
#include <vector>

struct Place {
    int x, y;
};

bool can_walk(const std::vector<Place> &places)
{
    // Two places are joined if a full box lasts from one to the other. Home is first and the festival last.
    std::vector<bool> seen(places.size(), false);
    std::queue<std::size_t> queue;
    seen[0] = true;
    for (queue.push(0); !queue.empty(); queue.pop()) {
        const Place from = places[queue.front()];
        for (std::size_t to = 0; to < places.size(); to++) {
            if (seen[to] || std::abs(places[to].x - from.x) + std::abs(places[to].y - from.y) > 1000)
                continue;
            seen[to] = true;
            queue.push(to);
        }
    }
    return seen.back();
}

int main()
{
    int cases, stores;
    for (std::cin >> cases; cases > 0; cases--) {
        std::cin >> stores;
        std::vector<Place> places(stores + 2);
        for (Place &place : places)
            std::cin >> place.x >> place.y;
        std::cout << (can_walk(places) ? "happy" : "sad") << "\n";
    }
}
