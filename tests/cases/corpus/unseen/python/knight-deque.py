import sys
from collections import deque
input = sys.stdin.readline

n, m = map(int, input().split())
sx, sy = map(int, input().split())
enemy = [tuple(map(int, input().split())) for _ in range(m)]

steps = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]
board = [[-1] * (n + 1) for _ in range(n + 1)]


def bfs(x, y):
    dq = deque()
    dq.append((x, y))
    board[x][y] = 0
    while dq:
        x, y = dq.popleft()
        for a, b in steps:
            nx, ny = x + a, y + b
            if nx < 1 or ny < 1 or nx > n or ny > n:
                continue
            if board[nx][ny] == -1:
                board[nx][ny] = board[x][y] + 1
                dq.append((nx, ny))


bfs(sx, sy)
for a, b in enemy:
    print(board[a][b], end=' ')
