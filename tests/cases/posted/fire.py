from collections import deque
r, c = map(int, input().split())
maze = [list(input()) for _ in range(r)]
fire = [[0] * c for _ in range(r)]
walk = [[0] * c for _ in range(r)]
fq, jq = deque(), deque()
dx, dy = [-1, 1, 0, 0], [0, 0, -1, 1]
for i in range(r):
    for j in range(c):
        if maze[i][j] == 'F':
            fq.append((i, j))
            fire[i][j] = 1
        elif maze[i][j] == 'J':
            jq.append((i, j))
            walk[i][j] = 1

def bfs():
    while fq:
        x, y = fq.popleft()
        for i in range(4):
            nx, ny = x + dx[i], y + dy[i]
            if 0 <= nx < r and 0 <= ny < c and not fire[nx][ny] and maze[nx][ny] != '#':
                fire[nx][ny] = fire[x][y] + 1
                fq.append((nx, ny))
    while jq:
        x, y = jq.popleft()
        for i in range(4):
            nx, ny = x + dx[i], y + dy[i]
            if not (0 <= nx < r and 0 <= ny < c):
                return walk[x][y]
            if not walk[nx][ny] and maze[nx][ny] != '#' and (not fire[nx][ny] or walk[x][y] + 1 < fire[nx][ny]):
                walk[nx][ny] = walk[x][y] + 1
                jq.append((nx, ny))
    return 'IMPOSSIBLE'

print(bfs())
