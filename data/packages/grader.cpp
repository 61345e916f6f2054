// A sample grader. With an argument, it asks Bruno about every cell.
//     g++ -O2 -o grader grader.cpp Anna.cpp Bruno.cpp && ./grader <samples/1.in
// It runs both in one process, so it cannot tell whether they share a variable. A real judge keeps them
// apart.
#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "navigation2.h"

static int n, flags[100][100], flagged, largest;

static void wrong(int code)
{
    std::printf("Wrong Answer [%d]\n", code);
    std::exit(0);
}

static int next_number()
{
    int value = 0;
    return std::scanf("%d", &value) == 1 ? value : 0;
}

void SetFlag(int r, int c, int value)
{
    if (r < 0 || r >= n || c < 0 || c >= n)
        wrong(1);
    if (value < 1 || value > 1000000000)
        wrong(2);
    if (flags[r][c] != 0)
        wrong(3);
    flags[r][c] = value;
    flagged++;
    largest = std::max(largest, value);
}

static void ask(int a, int b, const std::vector<int> &R, const std::vector<int> &C)
{
    std::vector<int> view(9);
    for (int i = 0; i < 9; i++)
        view[i] = flags[a - 1 + i / 3][b - 1 + i % 3];
    const std::vector<int> actions = Bruno(static_cast<int>(R.size()), view);
    if (actions.size() != R.size())
        wrong(5);
    for (std::size_t i = 0; i < R.size(); i++) {
        const bool right[] = {C[i] > b, C[i]<b, R[i]> a, R[i] < a, R[i] == a && C[i] == b};
        if (actions[i] < 0 || actions[i] > 4)
            wrong(6);
        if (!right[actions[i]])
            wrong(7);
    }
}

int main(int argc, char **)
{
    for (int q = next_number(); q > 0; q--) {
        n = next_number();
        std::vector<int> R(next_number()), C(R.size());
        for (std::size_t i = 0; i < R.size(); i++) {
            R[i] = next_number();
            C[i] = next_number();
        }
        const int a = next_number(), b = next_number();
        std::fill(&flags[0][0], &flags[0][0] + 100 * 100, flagged = 0);
        Anna(n, static_cast<int>(R.size()), R, C);
        if (flagged != n * n)
            wrong(4);
        ask(a, b, R, C);
        for (int cell = 0; argc > 1 && cell < (n - 2) * (n - 2); cell++)
            ask(1 + cell / (n - 2), 1 + cell % (n - 2), R, C);
    }
    std::printf("Accepted : Maximum value = %d\n", largest);
}
