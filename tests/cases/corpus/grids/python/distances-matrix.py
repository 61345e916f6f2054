from collections import deque

n, m = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
d = [[-1] * m for _ in range(n)]
q = deque()
for i in range(n):
    for j in range(m):
        if a[i][j] == 2:
            q.append((i, j))
            d[i][j] = 0
        elif a[i][j] == 0:
            d[i][j] = 0

while q:
    y, x = q.popleft()
    for ny, nx in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
        if 0 <= ny < n and 0 <= nx < m and d[ny][nx] == -1:
            d[ny][nx] = d[y][x] + 1
            q.append((ny, nx))

for row in d:
    print(*row)
