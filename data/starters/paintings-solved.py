# Paintings: the number of pictures, and the largest area.
from collections import deque

SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]
EMPTY, PAINT = 0, 1


def wipe_picture(grid: list[list[int]], first_row: int, first_column: int) -> int:
    # Returns the picture's area. It can be 250,000 cells, which is too deep for a recursion.
    rows, columns = len(grid), len(grid[0])
    grid[first_row][first_column] = EMPTY
    queue = deque([(first_row, first_column)])
    area = 0
    while queue:
        row, column = queue.popleft()
        area += 1
        for down, across in SIDES:
            r, c = row + down, column + across
            if 0 <= r < rows and 0 <= c < columns and grid[r][c] == PAINT:
                grid[r][c] = EMPTY
                queue.append((r, c))
    return area


n, m = map(int, input().split())
canvas = [list(map(int, input().split())) for _ in range(n)]
# A picture is wiped when it is found, so any paint that is left belongs to a new one.
areas = [wipe_picture(canvas, r, c) for r in range(n) for c in range(m) if canvas[r][c] == PAINT]
print(len(areas))
print(max(areas, default=0))
