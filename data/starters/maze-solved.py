# Maze: the cells on a shortest walk from the top left corner to the bottom right one.
from collections import deque

SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def shortest_walk(rows: int, columns: int, grid: list[str]) -> int:
    # The queue holds the nearer cells first, so a cell's first mark is its shortest. 0 is no mark.
    cells = [[0] * columns for _ in range(rows)]
    cells[0][0] = 1
    queue = deque([(0, 0)])
    while queue:
        row, column = queue.popleft()
        for down, across in SIDES:
            r, c = row + down, column + across
            if 0 <= r < rows and 0 <= c < columns and grid[r][c] == "1" and cells[r][c] == 0:
                cells[r][c] = cells[row][column] + 1
                queue.append((r, c))
    return cells[-1][-1]


n, m = map(int, input().split())
print(shortest_walk(n, m, [input() for _ in range(n)]))
