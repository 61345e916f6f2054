# One Wall: the cells on a shortest walk between the corners, which may break one wall.
from collections import deque

SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def shortest_walk(rows: int, columns: int, grid: list[str]) -> int:
    # A walker who can still break a wall is better off than one who cannot, even after a longer walk.
    # So each has a table of marks: seen[walls broken][row][column].
    seen = [[[False] * columns for _ in range(rows)] for _ in range(2)]
    seen[0][0][0] = True
    queue = deque([(0, 0, 0, 1)])
    while queue:
        row, column, broken, cells = queue.popleft()
        if row == rows - 1 and column == columns - 1:
            return cells
        for down, across in SIDES:
            r, c = row + down, column + across
            if 0 <= r < rows and 0 <= c < columns:
                walls = broken + 1 if grid[r][c] == "1" else broken
                if walls <= 1 and not seen[walls][r][c]:
                    seen[walls][r][c] = True
                    queue.append((r, c, walls, cells + 1))
    return -1


n, m = map(int, input().split())
print(shortest_walk(n, m, [input() for _ in range(n)]))
