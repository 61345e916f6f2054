// The knight: the fewest moves from the knight's square to each target.
#include <iostream>
#include <queue>
#include <vector>

struct Square {
    int row, column;
};

std::vector<int> fewest_moves(int n, Square knight, const std::vector<Square> &targets)
{
    // One search answers for every target: a square's first mark is its shortest.
    const Square moves[] = {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}};
    std::vector<std::vector<int>> distance(n + 1, std::vector<int>(n + 1, -1));
    std::queue<Square> queue;
    distance[knight.row][knight.column] = 0;
    for (queue.push(knight); !queue.empty(); queue.pop()) {
        const Square from = queue.front();
        for (const Square &move : moves) {
            const int row = from.row + move.row, column = from.column + move.column;
            if (row < 1 || row > n || column < 1 || column > n || distance[row][column] >= 0)
                continue;
            distance[row][column] = distance[from.row][from.column] + 1;
            queue.push({row, column});
        }
    }
    std::vector<int> counts;
    for (const Square &target : targets)
        counts.push_back(distance[target.row][target.column]);
    return counts;
}

int main()
{
    int n, m;
    Square knight;
    std::cin >> n >> m >> knight.row >> knight.column;
    std::vector<Square> targets(m);
    for (Square &target : targets)
        std::cin >> target.row >> target.column;
    for (int moves : fewest_moves(n, knight, targets))
        std::cout << moves << " ";
    std::cout << "\n";
}
