# Cabbages: the number of patches of cabbages, since each needs one worm.
from collections import deque

SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def count_worms(unguarded: set[tuple[int, int]]) -> int:
    # Only cabbages are in the set, so the edge of the field needs no test.
    worms = 0
    while unguarded:
        # Any cabbage that is left needs a new worm, which then guards all that it can crawl to.
        worms += 1
        queue = deque([unguarded.pop()])
        while queue:
            row, column = queue.popleft()
            for down, across in SIDES:
                r, c = row + down, column + across
                if (r, c) in unguarded:
                    unguarded.remove((r, c))
                    queue.append((r, c))
    return worms


def read_cabbage() -> tuple[int, int]:
    column, row = map(int, input().split())  # The column comes first.
    return row, column


for _ in range(int(input())):
    m, n, k = map(int, input().split())
    print(count_worms({read_cabbage() for _ in range(k)}))
