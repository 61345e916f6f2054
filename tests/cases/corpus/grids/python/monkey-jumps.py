import sys
from collections import deque
input = sys.stdin.readline

k = int(input())
w, h = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(h)]
walk = [(0, 1), (1, 0), (0, -1), (-1, 0)]
horse = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]

def bfs():
    most = [[-1] * w for _ in range(h)]
    most[0][0] = k
    q = deque([(0, 0, k, 0)])
    while q:
        y, x, left, moves = q.popleft()
        if (y, x) == (h - 1, w - 1):
            return moves
        for dy, dx in walk:
            ny, nx = y + dy, x + dx
            if 0 <= ny < h and 0 <= nx < w and board[ny][nx] == 0 and most[ny][nx] < left:
                most[ny][nx] = left
                q.append((ny, nx, left, moves + 1))
        if left > 0:
            for dy, dx in horse:
                ny, nx = y + dy, x + dx
                if 0 <= ny < h and 0 <= nx < w and not board[ny][nx] and most[ny][nx] < left - 1:
                    most[ny][nx] = left - 1
                    q.append((ny, nx, left - 1, moves + 1))
    return -1

print(bfs())
