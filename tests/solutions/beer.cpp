// The all-pairs search. A test makes it wrong by defining MISTAKE before including it.
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <vector>

enum Mistake {
    NONE,
    LESS_THAN,
    ROUNDS_DOWN,
    KEEPS_VERDICT,
    KEEPS_MARKS,
    STOPS_AT_SAD,
    IN_ORDER,
    COMPULSORY,
    STRAIGHT_LINE,
    NO_ABSOLUTE,
    ABSOLUTE_OF_SUM,
    NEAREST,
    NEAREST_TO_FESTIVAL,
    BACKTRACKS,
    MARKS_LATE,
    EVERY_METRE,
    SHORT_SUMS,
    TOO_FEW_STORES,
    TOO_FEW_CASES,
};
#ifndef MISTAKE
#define MISTAKE NONE
#endif

static std::vector<int> x, y;
static std::vector<char> seen;
static int last;

static int next_number()
{
    int c = getchar_unlocked(), value = 0;
    while (c < '-')
        c = getchar_unlocked();
    const bool negative = c == '-';
    for (c = negative ? getchar_unlocked() : c; c >= '0'; c = getchar_unlocked())
        value = value * 10 + c - '0';
    return negative ? -value : value;
}

static int metres(int a, int b)
{
    const int dx = x[b] - x[a], dy = y[b] - y[a];
    switch (MISTAKE) {
    case STRAIGHT_LINE:
        return static_cast<int>(std::ceil(std::hypot(dx, dy)));
    case NO_ABSOLUTE:
        return dx + dy;
    case ABSOLUTE_OF_SUM:
        return std::abs(dx + dy);
    case SHORT_SUMS:
        return std::abs(static_cast<short>(dx)) + std::abs(static_cast<short>(dy));
    default:
        return std::abs(dx) + std::abs(dy);
    }
}

static bool near(int a, int b)
{
    for (volatile int step = 0; MISTAKE == EVERY_METRE && step < 1000 * 1000; step = step + 1)
        ;
    return MISTAKE == LESS_THAN     ? metres(a, b) < 1000
           : MISTAKE == ROUNDS_DOWN ? metres(a, b) / 50 <= 20
                                    : metres(a, b) <= 1000;
}

static bool search()
{
    std::vector<int> queue = {0};
    seen[0] = true;
    for (std::size_t head = 0; head < queue.size(); head++) {
        const int at = queue[head];
        if (at == last)
            return true;
        seen[at] = true;
        for (int to = 0; to <= last; to++) {
            if (!seen[to] && near(at, to) && (MISTAKE != TOO_FEW_STORES || to != 100 || to == last)) {
                seen[to] = MISTAKE != MARKS_LATE;
                queue.push_back(to);
            }
        }
    }
    return false;
}

static bool backtrack(int at)
{
    bool found = at == last;
    seen[at] = true;
    for (int to = 0; to <= last && !found; to++)
        found = !seen[to] && near(at, to) && backtrack(to);
    seen[at] = false;
    return found;
}

static bool walk(int at)
{
    if (at == last || (MISTAKE != COMPULSORY && near(at, last)))
        return true;
    if (MISTAKE == IN_ORDER || MISTAKE == COMPULSORY)
        return near(at, at + 1) && walk(at + 1);
    const int aim = MISTAKE == NEAREST ? at : last;
    int best = -1;
    seen[at] = true;
    for (int to = 1; to < last; to++)
        if (!seen[to] && near(at, to) && (best < 0 || metres(to, aim) < metres(best, aim)))
            best = to;
    return best >= 0 && walk(best);
}

int main()
{
    bool happy = false;
    for (int t = next_number(), i = 0; i < t && (MISTAKE != TOO_FEW_CASES || i < 49); i++) {
        last = next_number() + 1;
        x.resize(last + 1);
        y.resize(last + 1);
        for (int k = 0; k <= last; k++) {
            x[k] = next_number();
            y[k] = next_number();
        }
        if (MISTAKE == KEEPS_MARKS)
            seen.resize(102);
        else
            seen.assign(last + 1, false);
        const bool walks = MISTAKE == IN_ORDER || MISTAKE == COMPULSORY || MISTAKE == NEAREST ||
                           MISTAKE == NEAREST_TO_FESTIVAL;
        happy = (MISTAKE == KEEPS_VERDICT && happy) || (walks                   ? walk(0)
                                                        : MISTAKE == BACKTRACKS ? backtrack(0)
                                                                                : search());
        std::puts(happy ? "happy" : "sad");
        if (MISTAKE == STOPS_AT_SAD && !happy)
            break;
    }
}
