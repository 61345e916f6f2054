import sys
from collections import deque
input = sys.stdin.readline

steps = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]

def in_range(r, c):
    return 0 <= r < n and 0 <= c < n

def bfs(sr, sc):
    board = [[-1] * n for _ in range(n)]
    board[sr][sc] = 0
    dq = deque([(sr, sc)])
    while dq:
        r, c = dq.popleft()
        for dr, dc in steps:
            nr, nc = r + dr, c + dc
            if in_range(nr, nc) and board[nr][nc] == -1:
                board[nr][nc] = board[r][c] + 1
                dq.append((nr, nc))
    return board

n, m = map(int, input().split())
x, y = map(int, input().split())
result = bfs(x - 1, y - 1)
answer = []
for _ in range(m):
    a, b = map(int, input().split())
    answer.append(result[a - 1][b - 1])
print(*answer)
