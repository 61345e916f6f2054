#include "core/grade/package.h"

#include "core/problems/beer/beer.h"

#define LEG "abs(to_x - x) + abs(to_y - y) <= 1000:"

static const GwFlaw flaws[] = {
    {"wrong_answer/less-than", LEG, "abs(to_x - x) + abs(to_y - y) < 1000:  # Wrong: 1,000 m can be walked."},
    {"wrong_answer/rounds-down", LEG,
     "(abs(to_x - x) + abs(to_y - y)) // 50 <= 20:  # Wrong: a started 50 m takes a bottle."},
    {"wrong_answer/straight-line", LEG,
     "(to_x - x) ** 2 + (to_y - y) ** 2 <= 1000 ** 2:  # Wrong: they follow the streets."},
    {"wrong_answer/absolute-of-sum", LEG,
     "abs(to_x - x + to_y - y) <= 1000:  # Wrong: the two differences can cancel."},
    {"wrong_answer/no-way-back", "queue.append(index)",
     "queue.append(index)\n                break  # Wrong: the first store may be a dead end."},
    {"time_limit_exceeded/marks-late",
     "seen[index] = True\n                queue.append(index)\n    return seen[-1]",
     "queue.append(index)\n        # Too slow: until it is marked, a place is queued again and again.\n        for index, place in enumerate(places):\n            seen[index] |= place == (x, y)\n    return seen[-1]"},
    {NULL},
};

void gw_beer_pack(GwPackage *package)
{
    gw_package_add_icpc(package, flaws);
}
