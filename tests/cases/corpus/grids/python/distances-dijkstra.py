import heapq
n, m = map(int, input().split())
g = [list(map(int, input().split())) for _ in range(n)]
d = [[-1 if v else 0 for v in row] for row in g]
h = [(0, i, j) for i in range(n) for j in range(m) if g[i][j] == 2]
while h:
    c, x, y = heapq.heappop(h)
    if d[x][y] != -1:
        continue
    d[x][y] = c
    for a, b in (0,1),(1,0),(0,-1),(-1,0):
        u, v = x + a, y + b
        if 0 <= u < n and 0 <= v < m:
            heapq.heappush(h, (c + 1, u, v))
for row in d:
    print(*row)
