// The knight: the fewest moves from the knight's square to each target.
#include <iostream>
#include <vector>

struct Square {
    int row, column;
};

std::vector<int> fewest_moves(int n, Square knight, const std::vector<Square> &targets)
{
    // Write your search here. Rows and columns count from 1.
    // To watch it on the board, print each square that you visit:
    //     std::cerr << row << " " << column << " d = " << moves << "\n";
    return std::vector<int>(targets.size(), 0);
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
