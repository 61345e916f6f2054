# The knight: the fewest moves from the knight's square to each target.
import sys
from collections import deque

MOVES = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]


def fewest_moves(n: int, knight: tuple[int, int], targets: list[tuple[int, int]]) -> list[int]:
    # One search answers for every target: a square's first mark is its shortest.
    distance = [[-1] * (n + 1) for _ in range(n + 1)]
    distance[knight[0]][knight[1]] = 0
    queue = deque([knight])
    while queue:
        row, column = queue.popleft()
        moves = distance[row][column] + 1
        for down, across in MOVES:
            r, c = row + down, column + across
            if 1 <= r <= n and 1 <= c <= n and distance[r][c] < 0:
                distance[r][c] = moves
                queue.append((r, c))
    return [distance[row][column] for row, column in targets]


numbers = map(int, sys.stdin.read().split())
n, m = next(numbers), next(numbers)
squares = [(next(numbers), next(numbers)) for _ in range(m + 1)]
print(*fewest_moves(n, squares[0], squares[1:]))
