from collections import deque

r, c = map(int, input().split())
g = [list(input()) for _ in range(r)]
q = deque()
for i in range(r):
    for j in range(c):
        if g[i][j] == 'J':
            q.append((i, j, 1))
        elif g[i][j] == 'F':
            q.appendleft((i, j, 0))

def escape():
    while q:
        x, y, t = q.popleft()
        if t > 0 and (x == 0 or y == 0 or x == r - 1 or y == c - 1):
            return t
        for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            nx, ny = x + dx, y + dy
            if not (0 <= nx < r and 0 <= ny < c):
                continue
            if t > 0 and g[nx][ny] == '.':
                g[nx][ny] = 'J'
                q.append((nx, ny, t + 1))
            elif t == 0 and g[nx][ny] in '.J':
                g[nx][ny] = 'F'
                q.append((nx, ny, 0))
    return 'IMPOSSIBLE'

print(escape())
