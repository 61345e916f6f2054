# Flood: the most dry areas that any level of water leaves.
from collections import deque

SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def count_dry_areas(size: int, heights: list[list[int]], level: int) -> int:
    # True for a dry cell that no search has come to yet.
    waiting = [[height > level for height in line] for line in heights]

    def visit_area(first_row: int, first_column: int) -> None:
        waiting[first_row][first_column] = False
        queue = deque([(first_row, first_column)])
        while queue:
            row, column = queue.popleft()
            for down, across in SIDES:
                r, c = row + down, column + across
                if 0 <= r < size and 0 <= c < size and waiting[r][c]:
                    waiting[r][c] = False
                    queue.append((r, c))

    areas = 0
    for row in range(size):
        for column in range(size):
            if waiting[row][column]:
                areas += 1
                visit_area(row, column)
    return areas


n = int(input())
district = [list(map(int, input().split())) for _ in range(n)]
# Level 0 is no rain at all. From the greatest height on, nothing is dry.
greatest = max(max(line) for line in district)
print(max(count_dry_areas(n, district, level) for level in range(greatest)))
