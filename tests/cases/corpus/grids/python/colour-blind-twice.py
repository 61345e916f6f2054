import sys
sys.setrecursionlimit(10 ** 6)

N = int(input())
pic = [list(input()) for _ in range(N)]
dx = [-1, 0, 1, 0]
dy = [0, 1, 0, -1]

def dfs(x, y):
    visit[x][y] = 1
    for i in range(4):
        nx = x + dx[i]
        ny = y + dy[i]
        if 0 <= nx < N and 0 <= ny < N:
            if visit[nx][ny] == 0 and pic[nx][ny] == pic[x][y]:
                dfs(nx, ny)

def count():
    res = 0
    for i in range(N):
        for j in range(N):
            if not visit[i][j]:
                dfs(i, j)
                res += 1
    return res

visit = [[0] * N for _ in range(N)]
normal = count()
for i in range(N):
    for j in range(N):
        if pic[i][j] == 'G':
            pic[i][j] = 'R'
visit = [[0] * N for i in range(N)]
print(normal, count())
