import sys
from collections import deque
input = sys.stdin.readline

dx = [-2, -2, -1, -1, 1, 1, 2, 2]
dy = [-1, 1, -2, 2, -2, 2, -1, 1]

n, m = map(int, input().split())
sx, sy = map(int, input().split())
board = [[-1] * (n + 1) for _ in range(n + 1)]
board[sx][sy] = 0
q = deque()
q.append((sx, sy))

while q:
    x, y = q.popleft()
    for i in range(8):
        nx = x + dx[i]
        ny = y + dy[i]
        if nx < 1 or nx > n or ny < 1 or ny > n:
            continue
        if board[nx][ny] == -1:
            board[nx][ny] = board[x][y] + 1
            q.append((nx, ny))

for _ in range(m):
    a, b = map(int, input().split())
    print(board[a][b], end=' ')
