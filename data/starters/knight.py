# The knight: the fewest moves from the knight's square to each target.
import sys


def fewest_moves(n: int, knight: tuple[int, int], targets: list[tuple[int, int]]) -> list[int]:
    # Write your search here. Rows and columns count from 1.
    # To watch it on the board, print each square that you visit:
    #     print(row, column, "d =", moves, file=sys.stderr)
    return [0 for target in targets]


numbers = map(int, sys.stdin.read().split())
n, m = next(numbers), next(numbers)
squares = [(next(numbers), next(numbers)) for _ in range(m + 1)]
print(*fewest_moves(n, squares[0], squares[1:]))
