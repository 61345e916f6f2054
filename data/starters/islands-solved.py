# Islands: the number of islands on each chart.
from collections import deque

NEIGHBOURS = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]
SEA, LAND = 0, 1


def sink_island(grid: list[list[int]], first_row: int, first_column: int) -> None:
    # Turning land into sea is the mark, so there is no other table to clear between cases.
    grid[first_row][first_column] = SEA
    queue = deque([(first_row, first_column)])
    while queue:
        row, column = queue.popleft()
        for down, across in NEIGHBOURS:
            r, c = row + down, column + across
            if 0 <= r < len(grid) and 0 <= c < len(grid[r]) and grid[r][c] == LAND:
                grid[r][c] = SEA
                queue.append((r, c))


def count_islands(rows: int, columns: int, grid: list[list[int]]) -> int:
    islands = 0
    for row in range(rows):
        for column in range(columns):
            if grid[row][column] == LAND:
                islands += 1
                sink_island(grid, row, column)
    return islands


while True:
    w, h = map(int, input().split())  # The columns come first.
    if w == 0:
        break
    print(count_islands(h, w, [list(map(int, input().split())) for _ in range(h)]))
