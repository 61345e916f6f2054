import sys
sys.setrecursionlimit(10 ** 6)
n, m = map(int, input().split())
paper = [list(map(int, input().split())) for _ in range(n)]

def dfs(x, y):
    paper[x][y] = 0
    size = 1
    for nx, ny in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
        if 0 <= nx < n and 0 <= ny < m and paper[nx][ny]:
            size += dfs(nx, ny)
    return size

sizes = [dfs(i, j) for i in range(n) for j in range(m) if paper[i][j]]
print(len(sizes))
print(max(sizes, default=0))
