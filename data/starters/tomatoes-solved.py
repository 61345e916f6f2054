# Tomatoes: the days until every tomato is ripe.
from collections import deque

SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]
RIPE, UNRIPE = 1, 0


def days_to_ripen(rows: int, columns: int, grid: list[list[int]]) -> int:
    # All the ripe tomatoes work at once, so all of them are in the queue before the first day.
    queue = deque((r, c, 0) for r in range(rows) for c in range(columns) if grid[r][c] == RIPE)
    day = 0
    while queue:
        row, column, day = queue.popleft()
        for down, across in SIDES:
            r, c = row + down, column + across
            if 0 <= r < rows and 0 <= c < columns and grid[r][c] == UNRIPE:
                grid[r][c] = RIPE
                queue.append((r, c, day + 1))
    # The last to leave the queue was the last to ripen.
    return -1 if any(UNRIPE in line for line in grid) else day


m, n = map(int, input().split())  # The columns come first.
print(days_to_ripen(n, m, [list(map(int, input().split())) for _ in range(n)]))
