import sys
sys.setrecursionlimit(100000)

n = int(input())
area = [list(map(int, input().split())) for _ in range(n)]
top = max(map(max, area))

def dfs(x, y, h):
    seen[x][y] = True
    for dx, dy in (0, 1), (0, -1), (1, 0), (-1, 0):
        nx, ny = x + dx, y + dy
        if 0 <= nx < n and 0 <= ny < n and not seen[nx][ny] and area[nx][ny] > h:
            dfs(nx, ny, h)

best = 0
for h in range(top):
    seen = [[False] * n for _ in range(n)]
    cnt = 0
    for i in range(n):
        for j in range(n):
            if area[i][j] > h and not seen[i][j]:
                cnt += 1
                dfs(i, j, h)
    best = max(best, cnt)
print(best)
