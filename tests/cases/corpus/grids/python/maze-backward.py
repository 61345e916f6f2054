from collections import deque
n, m = map(int, input().split())
g = [input() for _ in range(n)]
d = [[0] * m for _ in range(n)]
d[n-1][m-1] = 1
q = deque([(n-1, m-1)])
while q:
    x, y = q.popleft()
    for a, b in (0,1),(1,0),(0,-1),(-1,0):
        u, v = x + a, y + b
        if 0 <= u < n and 0 <= v < m and g[u][v] == '1' and not d[u][v]:
            d[u][v] = d[x][y] + 1
            q.append((u, v))
print(d[0][0])
