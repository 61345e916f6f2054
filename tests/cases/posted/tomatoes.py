from collections import deque
m, n = map(int, input().split())
box = [list(map(int, input().split())) for _ in range(n)]
dx, dy = [-1, 1, 0, 0], [0, 0, -1, 1]
q = deque()
for i in range(n):
    for j in range(m):
        if box[i][j] == 1:
            q.append([i, j])
while q:
    x, y = q.popleft()
    for i in range(4):
        nx, ny = x + dx[i], y + dy[i]
        if 0 <= nx < n and 0 <= ny < m and box[nx][ny] == 0:
            box[nx][ny] = box[x][y] + 1
            q.append([nx, ny])
days = 0
for row in box:
    for v in row:
        if v == 0:
            print(-1)
            exit(0)
    days = max(days, max(row))
print(days - 1)
