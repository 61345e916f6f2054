# Distances: the fewest moves from every cell to the goal.
from collections import deque

SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]
OPEN, GOAL = 1, 2


def distances(rows: int, columns: int, grid: list[list[int]]) -> list[list[int]]:
    # A walk to the goal is a walk from the goal, taken backward, so one search answers for every cell.
    # Only open cells start at -1, so the search never enters a wall, and a wall keeps its 0.
    distance = [[-1 if cell == OPEN else 0 for cell in line] for line in grid]
    queue = deque((r, c) for r in range(rows) for c in range(columns) if grid[r][c] == GOAL)
    while queue:
        row, column = queue.popleft()
        for down, across in SIDES:
            r, c = row + down, column + across
            if 0 <= r < rows and 0 <= c < columns and distance[r][c] < 0:
                distance[r][c] = distance[row][column] + 1
                queue.append((r, c))
    return distance


n, m = map(int, input().split())
for answers in distances(n, m, [list(map(int, input().split())) for _ in range(n)]):
    print(" ".join(map(str, answers)))
