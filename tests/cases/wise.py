from collections import deque

MOVES = [(-2, -1), (-2, 1), (-1, -2), (-1, 2),
         (1, -2), (1, 2), (2, -1), (2, 1)]

n, m = map(int, input().split())
sx, sy = map(int, input().split())
targets = [tuple(map(int, input().split())) for _ in range(m)]

dist = [[-1] * (n + 1) for _ in range(n + 1)]
dist[sx][sy] = 0
queue = deque([(sx, sy)])
while queue:
    x, y = queue.popleft()
    for dx, dy in MOVES:
        nx, ny = x + dx, y + dy
        if not (1 <= nx <= n and 1 <= ny <= n):
            continue
        if dist[nx][ny] != -1:
            continue
        dist[nx][ny] = dist[x][y] + 1
        if (nx, ny) in targets:
            continue
        queue.append((nx, ny))

print(*(dist[a][b] for a, b in targets))
