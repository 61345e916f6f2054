// Navigation 2, with flags up to 8.
//
// Bruno sees three flags of each row, and from one row he needs only a "reading" of a candidate:
//
//     N S    it is two or more rows north, or south, of this row
//     E W    if not, it is east, or west, of Bruno's column
//     ^ o v  if not, it is just north of this row, on it, or just south of it
//
// So three flags side by side can tell of two candidates. Anna tiles the island with nine slots:
//
//     6..8  1..8  1..5     candidates 0 and 1; the first slot is the marker
//     1..8  1..8  1..7     candidates 2 and 3; the last slot is candidate 4's alone
//     1..5  1..5  1..5     candidates 5 and 6
//
// A flag's digit is the flag less the first of its range, and a table turns three digits into two readings.
// Neighbouring views overlap, but the tables are such that a whole row that reads right always exists.
#include "navigation2.h"

#include <array>
#include <cstdlib>
#include <string>
#include <vector>

namespace
{

enum { EAST, WEST, SOUTH, NORTH, STAY };

const int FIRST_FLAG[3][3] = {{6, 1, 1}, {1, 1, 1}, {1, 1, 1}};
const int DIGITS[3][3] = {{3, 8, 5}, {8, 8, 1}, {5, 5, 5}}; // candidate 4's flag counts as digit 0
const int SHARING[3][2] = {{0, 1}, {2, 3}, {5, 6}};
const int LONE = 4;

// By slot row, and by the slot column of the left flag. The right digit runs fastest.
const char *const TABLES[3][3] = {
#include "strategy-8.inc"
};

int mod3(int n)
{
    return (n % 3 + 3) % 3;
}

const char *look_up(int row, int column, int left, int middle, int right)
{
    const int entry = (left * DIGITS[row][mod3(column + 1)] + middle) * DIGITS[row][mod3(column + 2)] + right;
    return TABLES[row][column] + 3 * entry;
}

// For a candidate so many rows south and columns east.
char reading(int south, int east)
{
    if (std::abs(south) >= 2)
        return south > 0 ? 'S' : 'N';
    if (east != 0)
        return east > 0 ? 'E' : 'W';
    return "^ov"[south + 1];
}

int step_toward(int south, int east)
{
    if (east != 0)
        return east > 0 ? EAST : WEST;
    return south > 0 ? SOUTH : south < 0 ? NORTH : STAY;
}

// The digits of a row in which the view with its left flag in column c reads wanted[c].
std::vector<int> find_row(int row, int shift, const std::vector<std::string> &wanted)
{
    const int views = wanted.size();
    // onward[c][a][b]: given a and b in columns c and c + 1, the least next digit that can be finished, or
    // -1.
    std::vector<std::array<std::array<int, 8>, 8>> onward(views + 1);
    for (int c = views - 1; c >= 0; c--) {
        const int column = mod3(c - shift);
        for (int a = 0; a < 8; a++)
            onward[c][a].fill(-1);
        for (int a = 0; a < DIGITS[row][column]; a++) {
            for (int b = 0; b < DIGITS[row][mod3(column + 1)]; b++) {
                for (int next = DIGITS[row][mod3(column + 2)] - 1; next >= 0; next--) {
                    const char *entry = look_up(row, column, a, b, next);
                    if (entry[0] == wanted[c][0] && entry[1] == wanted[c][1] && onward[c + 1][b][next] >= 0)
                        onward[c][a][b] = next;
                }
            }
        }
    }
    int start = 0;
    while (onward[0][start / 8][start % 8] < 0)
        start++;
    std::vector<int> digits = {start / 8, start % 8};
    for (int c = 0; c < views; c++)
        digits.push_back(onward[c][digits[c]][digits[c + 1]]);
    return digits;
}

// Candidate 4 is always on a row of its own slot, so three flags are enough when it is near.
int lone_flag(int south, int east)
{
    if (std::abs(east) >= 2)
        return 1 + step_toward(0, east);
    return south != 0 ? 1 + step_toward(south, 0) : 6 + east;
}

} // namespace

void Anna(int N, int K, std::vector<int> R, std::vector<int> C)
{
    // A candidate that does not exist is far to the north.
    R.resize(7, -5);
    C.resize(7, 0);
    // Candidate 4 goes in slot row 1, and candidates 2 and 3 stay out of slot column 0.
    const int p = mod3(R[LONE] - 1);
    int q = 0;
    while (mod3(C[2]) == q || mod3(C[3]) == q)
        q++;

    std::vector<std::string> last_wanted[3];
    std::vector<int> digits[3];
    for (int r = 0; r < N; r++) {
        const int row = mod3(r - p);
        std::vector<std::string> wanted(N - 2);
        for (int c = 1; c < N - 1; c++)
            for (int candidate : SHARING[row])
                wanted[c - 1] += reading(R[candidate] - r, C[candidate] - c);
        // Rows far from their candidates repeat.
        if (wanted != last_wanted[row])
            digits[row] = find_row(row, q, wanted);
        last_wanted[row] = wanted;

        for (int c = 0; c < N; c++) {
            const int column = mod3(c - q);
            const bool is_lone = row == 1 && column == 2;
            SetFlag(r, c,
                    is_lone ? lone_flag(R[LONE] - r, C[LONE] - c) : FIRST_FLAG[row][column] + digits[row][c]);
        }
    }
}

std::vector<int> Bruno(int K, std::vector<int> value)
{
    // The marker is the one high flag with four low ones behind it: those of the slots that end at 5.
    auto is_low = [&](int r, int c) { return value[3 * mod3(r) + mod3(c)] <= 5; };
    int p = 0, q = 0;
    for (int r = 0; r < 3; r++) {
        for (int c = 0; c < 3; c++) {
            if (!is_low(r, c) && is_low(r, c + 2) && is_low(r + 2, 0) && is_low(r + 2, 1) &&
                is_low(r + 2, 2)) {
                p = r;
                q = c;
            }
        }
    }

    std::vector<int> actions(7);
    for (int r = 0; r < 3; r++) {
        const int row = mod3(r - p);
        int digit[3];
        for (int c = 0; c < 3; c++) {
            const int column = mod3(c - q);
            digit[c] = std::abs(value[3 * r + c] - FIRST_FLAG[row][column]) % DIGITS[row][column];
        }
        const char *entry = look_up(row, mod3(-q), digit[0], digit[1], digit[2]);
        for (int i = 0; i < 2; i++) {
            const std::size_t far = std::string("EWSN").find(entry[i]);
            const int south = r - 1 + (entry[i] == 'v') - (entry[i] == '^');
            actions[SHARING[row][i]] = far != std::string::npos ? far : step_toward(south, 0);
        }
    }
    const int r = mod3(p + 1), c = mod3(q + 2), flag = value[3 * r + c];
    actions[LONE] = flag <= 4 ? flag - 1 : step_toward(r - 1, c - 1 + flag - 6);
    actions.resize(K);
    return actions;
}
