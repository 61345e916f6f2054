#include "core/grade/package.h"

#include "core/problems/knight/knight.h"

static const GwFlaw flaws[] = {
    {"wrong_answer/stops-at-targets", "queue.append((r, c))",
     "if (r, c) not in targets:  # Wrong: targets never block.\n                    queue.append((r, c))"},
    {"wrong_answer/row-zero", "if 1 <= r <= n and 1 <= c <= n and distance[r][c] < 0:",
     "if 0 <= r <= n and 0 <= c <= n and distance[r][c] < 0:  # Wrong: there is no row 0."},
    {"wrong_answer/seven-moves", "(2, -1), (2, 1)]", "(2, 1), (2, 1)]  # Wrong: one move is there twice."},
    {"wrong_answer/stack", "queue.popleft()",
     "queue.pop()  # Wrong: a stack finds some route, and not the shortest."},
    {"time_limit_exceeded/search-each", "print(*fewest_moves(n, squares[0], squares[1:]))",
     "# Too slow: a whole search for each target.\nprint(*[fewest_moves(n, squares[0], [target])[0] for target in squares[1:]])"},
    {NULL},
};

void gw_knight_pack(GwPackage *package)
{
    gw_package_add_icpc(package, flaws);
}
