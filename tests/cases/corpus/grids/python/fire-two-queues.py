import sys
from collections import deque
input = sys.stdin.readline

R, C = map(int, input().split())
maze = [input().rstrip() for _ in range(R)]
fire = [[-1] * C for _ in range(R)]
dist = [[-1] * C for _ in range(R)]
fq, jq = deque(), deque()
moves = [(1, 0), (-1, 0), (0, 1), (0, -1)]
for i in range(R):
    for j in range(C):
        if maze[i][j] == 'F':
            fire[i][j] = 0
            fq.append((i, j))
        elif maze[i][j] == 'J':
            dist[i][j] = 0
            jq.append((i, j))

while fq:
    x, y = fq.popleft()
    for a, b in moves:
        nx, ny = x + a, y + b
        if 0 <= nx < R and 0 <= ny < C and maze[nx][ny] != '#' and fire[nx][ny] < 0:
            fire[nx][ny] = fire[x][y] + 1
            fq.append((nx, ny))

while jq:
    x, y = jq.popleft()
    for a, b in moves:
        nx, ny = x + a, y + b
        if nx < 0 or nx >= R or ny < 0 or ny >= C:
            print(dist[x][y] + 1)
            sys.exit()
        if maze[nx][ny] == '#' or dist[nx][ny] >= 0:
            continue
        if fire[nx][ny] != -1 and fire[nx][ny] <= dist[x][y] + 1:
            continue
        dist[nx][ny] = dist[x][y] + 1
        jq.append((nx, ny))
print("IMPOSSIBLE")
