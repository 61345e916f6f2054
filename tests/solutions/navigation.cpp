// Strategy 12 the plain way, as one file. A test makes it wrong by defining MISTAKE before including it.
#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "navigation2.h"

enum Mistake {
    NONE,
    OUTSIDE,
    ZERO_FLAG,
    TWICE,
    MISSING,
    SHORT_ANSWER,
    BAD_ACTION,
    ONE_OFFSET,
    SHARES_STATE,
    CRASHES_ON_A_VIEW,
    SLOW_BUT_IN_TIME,
    FEW_PHASES,
    NEAR_TOO_FAR,
    NO_KEY_ON_THE_COAST,
    WRONG_IN_FAR_COLUMNS,
    SKIPS_NO_OFFSET
};
#ifndef MISTAKE
#define MISTAKE NONE
#endif

static int smuggled_row;

static int offset_number(int candidate, int r, int c, int p, int q)
{
    const int dr = (r - p - (candidate + 1) / 3 + 7) % 3, dc = (c - q - (candidate + 1) % 3 + 7) % 3;
    return 3 * dr + dc;
}

void Anna(int N, int K, std::vector<int> R, std::vector<int> C)
{
    int p = 0, q = 0, unused = 0;
    std::vector<int> offsets(K);
    for (int phase = 0; phase < (MISTAKE == FEW_PHASES ? 7 : 9); phase++) {
        p = phase / 3, q = phase % 3;
        for (int i = 0; i < K; i++)
            offsets[i] = offset_number(i, R[i], C[i], p, q);
        if (!std::count(offsets.begin(), offsets.end(), 4))
            break;
    }
    while (unused == 4 || std::count(offsets.begin(), offsets.end(), unused))
        unused++;
    smuggled_row = R[0];
    if (MISTAKE == OUTSIDE || MISTAKE == ZERO_FLAG || MISTAKE == TWICE)
        SetFlag(MISTAKE == OUTSIDE ? N : 0, 0, MISTAKE != ZERO_FLAG);

    for (int r = 0; r < N; r++) {
        for (int c = MISTAKE == MISSING && r == 6; c < N; c++) {
            const int slot = (r + 3 - p) % 3 * 3 + (c + 3 - q) % 3;
            int flag = slot == 0 ? 12 : unused + 1;
            if (MISTAKE == NO_KEY_ON_THE_COAST && slot == 8 && r == N - 1)
                flag = 1;
            if (slot >= 1 && slot <= K) {
                const int dr = R[slot - 1] - r, dc = C[slot - 1] - c, j = 3 * (dr + 1) + dc + 1;
                const bool is_east =
                    dc >= 2 + (MISTAKE == NEAR_TOO_FAR || (MISTAKE == WRONG_IN_FAR_COLUMNS && c >= 60));
                flag = is_east    ? 1
                       : dc <= -2 ? 2
                       : dr >= 2  ? 3
                       : dr <= -2 ? 4
                                  : 5 + j - (j > 4) - (j > unused);
            }
            SetFlag(r, c, flag);
        }
    }
}

std::vector<int> Bruno(int K, std::vector<int> value)
{
    const int marker = static_cast<int>(std::find(value.begin(), value.end(), 12) - value.begin());
    const auto cell_of = [&](int slot) { return (marker / 3 + slot / 3) % 3 * 3 + (marker + slot) % 3; };
    const int unused = value[cell_of(8)] - 1;
    std::vector<int> actions(K);
    for (int i = 0; i < K; i++) {
        const int cell = cell_of(i + 1);
        int j = value[cell] - 5;
        if (j < 0) {
            actions[i] = value[cell] - 1;
            continue;
        }
        j += j >= std::min(unused, 4);
        j += MISTAKE != SKIPS_NO_OFFSET && j >= std::max(unused, 4);
        const int dr = cell / 3 + j / 3 - 2, dc = cell % 3 + j % 3 - 2;
        const bool rare = i == 6 && dr == -2 && dc == 0 && unused == 5;
        if (MISTAKE == CRASHES_ON_A_VIEW && rare)
            std::abort();
        actions[i] = dc > 0 ? 0 : dc < 0 ? 1 : dr > 0 || (MISTAKE == ONE_OFFSET && rare) ? 2 : dr < 0 ? 3 : 4;
    }
    for (volatile int step = 0; MISTAKE == SLOW_BUT_IN_TIME && step < 200000; step = step + 1)
        ;
    if (MISTAKE == SHORT_ANSWER)
        actions.pop_back();
    if (MISTAKE == BAD_ACTION)
        actions[2] = 256;
    if (MISTAKE == SHARES_STATE && smuggled_row == 0)
        actions[0] = 4;
    return actions;
}
