def find(a):
    while boss[a] != a:
        a = boss[a]
    return a


def union(a, b):
    ra = find(a)
    rb = find(b)
    if ra != rb:
        boss[rb] = ra


T = int(input())
out = []
while T > 0:
    T -= 1
    n = int(input())
    xs, ys = [], []
    for _ in range(n + 2):
        a, b = map(int, input().split())
        xs.append(a)
        ys.append(b)
    boss = list(range(n + 2))
    for i in range(1, n + 2):
        for j in range(i):
            gap = abs(xs[i] - xs[j]) + abs(ys[i] - ys[j])
            if gap <= 1000:
                union(i, j)
    out.append('happy' if find(0) == find(n + 1) else 'sad')
print('\n'.join(out))
