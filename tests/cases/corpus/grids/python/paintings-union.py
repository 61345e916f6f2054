n, m = map(int, input().split())
g = [list(map(int, input().split())) for _ in range(n)]
p = list(range(n * m))
def find(x):
    if p[x] != x:
        p[x] = find(p[x])
    return p[x]
for i in range(n):
    for j in range(m):
        if g[i][j]:
            for a, b in (i + 1, j), (i, j + 1):
                if a < n and b < m and g[a][b]:
                    p[find(a * m + b)] = find(i * m + j)
s = {}
for i in range(n):
    for j in range(m):
        if g[i][j]:
            r = find(i * m + j)
            s[r] = s.get(r, 0) + 1
print(len(s))
print(max(s.values(), default=0))
