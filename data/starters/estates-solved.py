# Estates: the number of estates, and the houses in each.
from collections import deque

SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def estate_sizes(size: int, grid: list[str]) -> list[int]:
    seen = [[False] * size for _ in range(size)]

    def count_houses(first_row: int, first_column: int) -> int:
        # A house is queued at the moment that it is marked, so it is counted once.
        seen[first_row][first_column] = True
        queue = deque([(first_row, first_column)])
        houses = 0
        while queue:
            row, column = queue.popleft()
            houses += 1
            for down, across in SIDES:
                r, c = row + down, column + across
                if 0 <= r < size and 0 <= c < size and grid[r][c] == "1" and not seen[r][c]:
                    seen[r][c] = True
                    queue.append((r, c))
        return houses

    # A house that no earlier search has marked is the first of a new estate.
    return [count_houses(r, c) for r in range(size) for c in range(size) if grid[r][c] == "1" and not seen[r][c]]


n = int(input())
sizes = estate_sizes(n, [input() for _ in range(n)])
print(len(sizes), *sorted(sizes), sep="\n")
