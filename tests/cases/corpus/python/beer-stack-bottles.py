import sys

data = iter(sys.stdin.read().split())


def point():
    return int(next(data)), int(next(data))


def bottles(a, b):
    metres = abs(a[0] - b[0]) + abs(a[1] - b[1])
    return (metres + 49) // 50


def solve(start, others, been=None):
    if been is None:
        been = {}
    been[start] = True
    stack = [start]
    while stack:
        cur = stack.pop()
        for nxt in others:
            if nxt in been:
                continue
            if bottles(cur, nxt) <= 20:
                been[nxt] = True
                stack.append(nxt)
    return been


results = []
for case in range(int(next(data))):
    cu = int(next(data))
    house = point()
    places = [point() for _ in range(cu + 1)]
    rock = places[-1]
    reached = solve(house, places)
    results.append('happy' if rock in reached else 'sad')
print('\n'.join(results))
