# Fewest Walls: how few walls must be broken to walk between the corners.
from collections import deque

SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def fewest_walls(rows: int, columns: int, grid: list[str]) -> int:
    # A cell that costs nothing to enter goes to the front of the queue, and a wall to the back.
    # The queue then stays in order of cost. A cell costs the same from every side, so its first mark is its best.
    broken = [[-1] * columns for _ in range(rows)]
    broken[0][0] = 0
    queue = deque([(0, 0)])
    while queue:
        row, column = queue.popleft()
        for down, across in SIDES:
            r, c = row + down, column + across
            if 0 <= r < rows and 0 <= c < columns and broken[r][c] < 0:
                if grid[r][c] == "1":
                    broken[r][c] = broken[row][column] + 1
                    queue.append((r, c))
                else:
                    broken[r][c] = broken[row][column]
                    queue.appendleft((r, c))
    return broken[-1][-1]


m, n = map(int, input().split())  # The columns come first.
print(fewest_walls(n, m, [input() for _ in range(n)]))
