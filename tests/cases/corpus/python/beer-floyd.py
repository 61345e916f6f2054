for tc in range(int(input())):
    k = int(input()) + 2
    xs, ys = [], []
    for _ in range(k):
        x, y = map(int, input().split())
        xs.append(x)
        ys.append(y)

    can = [set() for _ in range(k)]
    for i in range(k):
        for j in range(k):
            gap = abs(xs[i] - xs[j]) + abs(ys[i] - ys[j])
            if gap <= 1000:
                can[i].add(j)

    # Floyd-Warshall, a whole row at a time
    for via in range(k):
        for i in range(k):
            if via not in can[i]:
                continue
            can[i] |= can[via]

    print("happy" if k - 1 in can[0] else "sad")
