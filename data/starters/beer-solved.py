# The beer walk: can the friends get from home to the festival?
import sys
from collections import deque


def can_walk(places: list[tuple[int, int]]) -> bool:
    # Two places are joined if a full box lasts from one to the other. Home is first and the festival last.
    seen = [False] * len(places)
    seen[0] = True
    queue = deque([0])
    while queue:
        x, y = places[queue.popleft()]
        for index, (to_x, to_y) in enumerate(places):
            if not seen[index] and abs(to_x - x) + abs(to_y - y) <= 1000:
                seen[index] = True
                queue.append(index)
    return seen[-1]


numbers = map(int, sys.stdin.read().split())
for _ in range(next(numbers)):
    places = [(next(numbers), next(numbers)) for _ in range(next(numbers) + 2)]
    print("happy" if can_walk(places) else "sad")
