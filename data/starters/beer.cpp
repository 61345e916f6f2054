// The beer walk: can the friends get from home to the festival?
#include <cstdlib>
#include <iostream>
#include <vector>

struct Place {
    int x, y;
};

bool can_walk(const std::vector<Place> &places)
{
    // Write your search here. Home is first and the festival last. A full box lasts 1,000 m.
    // To watch it on the board, print the index of each place that you visit:
    //     std::cerr << index << " reached\n";
    return false;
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
