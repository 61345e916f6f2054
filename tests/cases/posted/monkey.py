import sys
from collections import deque
input = sys.stdin.readline
k = int(input())
w, h = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(h)]
dx, dy = [-1, 1, 0, 0], [0, 0, -1, 1]
hx, hy = [-2, -2, -1, -1, 1, 1, 2, 2], [-1, 1, -2, 2, -2, 2, -1, 1]

def bfs():
    visited = [[[0] * (k + 1) for _ in range(w)] for _ in range(h)]
    visited[0][0][0] = 1
    q = deque([(0, 0, 0)])
    while q:
        x, y, z = q.popleft()
        if x == h - 1 and y == w - 1:
            return visited[x][y][z] - 1
        for i in range(4):
            nx, ny = x + dx[i], y + dy[i]
            if 0 <= nx < h and 0 <= ny < w and not board[nx][ny] and not visited[nx][ny][z]:
                visited[nx][ny][z] = visited[x][y][z] + 1
                q.append((nx, ny, z))
        if z < k:
            for i in range(8):
                nx, ny = x + hx[i], y + hy[i]
                if 0 <= nx < h and 0 <= ny < w and not board[nx][ny] and not visited[nx][ny][z + 1]:
                    visited[nx][ny][z + 1] = visited[x][y][z] + 1
                    q.append((nx, ny, z + 1))
    return -1

print(bfs())
