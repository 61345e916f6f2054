# The beer walk: can the friends get from home to the festival?
import sys


def can_walk(places: list[tuple[int, int]]) -> bool:
    # Write your search here. Home is first and the festival last. A full box lasts 1,000 m.
    # To watch it on the board, print the index of each place that you visit:
    #     print(index, "reached", file=sys.stderr)
    return False


numbers = map(int, sys.stdin.read().split())
for _ in range(next(numbers)):
    places = [(next(numbers), next(numbers)) for _ in range(next(numbers) + 2)]
    print("happy" if can_walk(places) else "sad")
