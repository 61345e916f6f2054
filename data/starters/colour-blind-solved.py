# Colour Blind: the regions of one colour, and then the same with red and green alike.
from collections import deque

SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def count_regions(size: int, grid: list[str]) -> int:
    # Each count has marks of its own, so the first leaves nothing behind for the second.
    seen = [[False] * size for _ in range(size)]
    regions = 0
    for first_row in range(size):
        for first_column in range(size):
            if seen[first_row][first_column]:
                continue
            regions += 1
            colour = grid[first_row][first_column]
            seen[first_row][first_column] = True
            queue = deque([(first_row, first_column)])
            while queue:
                row, column = queue.popleft()
                for down, across in SIDES:
                    r, c = row + down, column + across
                    if 0 <= r < size and 0 <= c < size and grid[r][c] == colour and not seen[r][c]:
                        seen[r][c] = True
                        queue.append((r, c))
    return regions


n = int(input())
picture = [input() for _ in range(n)]
# With green painted red, the same search answers the second question.
print(count_regions(n, picture), count_regions(n, [line.replace("G", "R") for line in picture]))
