def jumps(r, c, size):
    for a, b in ((1, 2), (2, 1)):
        for s in (1, -1):
            for t in (1, -1):
                rr, cc = r + a * s, c + b * t
                if 0 <= rr < size and 0 <= cc < size:
                    yield rr, cc


def spread(start, size):
    steps = {start: 0}
    frontier = [start]
    level = 0
    while frontier:
        level += 1
        following = []
        for here in frontier:
            for there in jumps(here[0], here[1], size):
                if there not in steps:
                    steps[there] = level
                    following.append(there)
        frontier = following
    return steps


def read_square():
    r, c = map(int, input().split())
    return r - 1, c - 1


def main():
    size, count = map(int, input().split())
    knight = read_square()
    enemies = [read_square() for _ in range(count)]
    steps = spread(knight, size)
    print(*[steps.get(e, -1) for e in enemies])


main()
