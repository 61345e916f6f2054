# Monkey: the fewest moves between the corners, of which at most K are a knight's jumps.
from collections import deque

SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]
JUMPS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]


def fewest_moves(jumps: int, rows: int, columns: int, grid: list[list[int]]) -> int:
    # Coming to a cell again, and so no sooner, is worth it only with more jumps left than ever before.
    most_left = [[-1] * columns for _ in range(rows)]
    most_left[0][0] = jumps
    queue = deque([(0, 0, jumps, 0)])
    while queue:
        row, column, left, moves = queue.popleft()
        if row == rows - 1 and column == columns - 1:
            return moves
        # A jump with none left would leave -1, which is never more than a cell has had.
        for steps, then_left in (SIDES, left), (JUMPS, left - 1):
            for down, across in steps:
                r, c = row + down, column + across
                if 0 <= r < rows and 0 <= c < columns and then_left > most_left[r][c] and grid[r][c] == 0:
                    most_left[r][c] = then_left
                    queue.append((r, c, then_left, moves + 1))
    return -1


k = int(input())
w, h = map(int, input().split())  # The columns come first.
print(fewest_moves(k, h, w, [list(map(int, input().split())) for _ in range(h)]))
