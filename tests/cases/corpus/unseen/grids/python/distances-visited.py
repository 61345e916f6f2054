import sys
from collections import deque
input = sys.stdin.readline

N, M = map(int, input().split())
land = [list(map(int, input().split())) for _ in range(N)]
visited = [[False] * M for _ in range(N)]
result = [[0] * M for _ in range(N)]
dr = [1, -1, 0, 0]
dc = [0, 0, 1, -1]

def bfs(sr, sc):
    queue = deque([(sr, sc)])
    visited[sr][sc] = True
    while queue:
        r, c = queue.popleft()
        for i in range(4):
            nr, nc = r + dr[i], c + dc[i]
            if 0 <= nr < N and 0 <= nc < M and not visited[nr][nc] and land[nr][nc] != 0:
                visited[nr][nc] = True
                result[nr][nc] = result[r][c] + 1
                queue.append((nr, nc))

for i in range(N):
    for j in range(M):
        if land[i][j] == 2:
            bfs(i, j)

for i in range(N):
    for j in range(M):
        if land[i][j] == 1 and not visited[i][j]:
            result[i][j] = -1
    print(' '.join(map(str, result[i])))
