from collections import deque

steps = [(-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)]

def solve(l, sx, sy, ex, ey):
    chess = [[0] * l for _ in range(l)]
    chess[sx][sy] = 1
    q = deque()
    q.append((sx, sy))
    while q:
        a, b = q.popleft()
        if a == ex and b == ey:
            return chess[a][b] - 1
        for s in steps:
            x = a + s[0]
            y = b + s[1]
            if 0 <= x < l and 0 <= y < l and chess[x][y] == 0:
                chess[x][y] = chess[a][b] + 1
                q.append((x, y))

t = int(input())
for _ in range(t):
    l = int(input())
    sx, sy = map(int, input().split())
    ex, ey = map(int, input().split())
    print(solve(l, sx, sy, ex, ey))
