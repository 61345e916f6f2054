import sys
sys.setrecursionlimit(100000)
n = int(input())
area = [list(map(int, input().split())) for _ in range(n)]
dx, dy = [-1, 1, 0, 0], [0, 0, -1, 1]

def dfs(x, y, h):
    visited[x][y] = True
    for i in range(4):
        nx, ny = x + dx[i], y + dy[i]
        if 0 <= nx < n and 0 <= ny < n and not visited[nx][ny] and area[nx][ny] > h:
            dfs(nx, ny, h)

best = 0
for h in range(0, max(map(max, area))):
    visited = [[False] * n for _ in range(n)]
    count = 0
    for i in range(n):
        for j in range(n):
            if area[i][j] > h and not visited[i][j]:
                count += 1
                dfs(i, j, h)
    best = max(best, count)
print(best)
