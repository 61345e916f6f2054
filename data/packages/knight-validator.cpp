// Whether standard input is a legal input of the knight's problem, to the byte.
#include <utility>
#include <vector>

#include "strict-reader.h"

using Square = std::pair<int, int>;

static Square read_square(int n)
{
    const int row = read_number(1, n, ' ');
    return {row, read_number(1, n, '\n')};
}

int main()
{
    const int n = read_number(1, 500, ' ');
    const int m = read_number(1, 1000, '\n');

    // A square is free if the knight can get there, and no piece stands on it.
    std::vector<std::vector<bool>> is_free(n + 1, std::vector<bool>(n + 1));
    std::vector<Square> queue = {read_square(n)};
    for (std::size_t head = 0; head < queue.size(); head++) {
        for (int down = -2; down <= 2; down++) {
            for (int across = -2; across <= 2; across++) {
                const int row = queue[head].first + down, column = queue[head].second + across;
                if (std::abs(down * across) != 2 || row < 1 || row > n || column < 1 || column > n ||
                    is_free[row][column])
                    continue;
                is_free[row][column] = true;
                queue.push_back({row, column});
            }
        }
    }
    is_free[queue[0].first][queue[0].second] = false;

    for (int i = 0; i < m; i++) {
        const Square target = read_square(n);
        require(is_free[target.first][target.second],
                "that the target above has a square of its own, which can be reached");
        is_free[target.first][target.second] = false;
    }
    return read_end();
}
