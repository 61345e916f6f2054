from collections import deque
import sys

def bfs():
    days = 0
    while ripe:
        x, y, days = ripe.popleft()
        for i in range(4):
            nx = x + dx[i]
            ny = y + dy[i]
            if nx < 0 or nx >= n or ny < 0 or ny >= m:
                continue
            if graph[nx][ny] != 0:
                continue
            graph[nx][ny] = 1
            ripe.append((nx, ny, days + 1))
    for line in graph:
        if line.count(0) > 0:
            return -1
    return days

m, n = map(int, sys.stdin.readline().split())
graph = []
ripe = deque()
dx, dy = [-1, 1, 0, 0], [0, 0, -1, 1]
for i in range(n):
    graph.append(list(map(int, sys.stdin.readline().split())))
    for j in range(m):
        if graph[i][j] == 1:
            ripe.append((i, j, 0))
print(bfs())
