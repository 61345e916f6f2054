import math
import sys


def can_walk(places):
    seen, queue = {0}, [0]
    for at in queue:
        print(at, "taken", file=sys.stderr)
        for to, place in enumerate(places):
            metres = math.dist(places[at], place)
            if metres <= 1000 and to not in seen:
                seen.add(to)
                queue.append(to)
    return len(places) - 1 in seen


for _ in range(int(input())):
    places = [list(map(int, input().split()))
              for _ in range(int(input()) + 2)]
    print("happy" if can_walk(places) else "sad")
