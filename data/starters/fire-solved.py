# Fire: the minutes that the walker needs to get out of a burning maze.
from collections import deque

SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def minutes_to_escape(rows: int, columns: int, grid: list[list[str]]) -> str:
    # One queue holds both. The fires go in first, so in each minute they take their cells before the walker can.
    # Fire need not follow the walker into a cell: whatever lies beyond it, the walker gets there sooner.
    queue = deque((r, c, 0) for who in "FJ" for r in range(rows) for c in range(columns) if grid[r][c] == who)
    while queue:
        row, column, minutes = queue.popleft()
        who = grid[row][column]
        for down, across in SIDES:
            r, c = row + down, column + across
            if not (0 <= r < rows and 0 <= c < columns):
                if who == "J":
                    return str(minutes + 1)
            elif grid[r][c] == ".":
                grid[r][c] = who
                queue.append((r, c, minutes + 1))
    return "IMPOSSIBLE"


height, width = map(int, input().split())
print(minutes_to_escape(height, width, [list(input()) for _ in range(height)]))
