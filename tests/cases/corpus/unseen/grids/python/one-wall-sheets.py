import sys
from collections import deque

N, M = map(int, sys.stdin.readline().split())
wall = [sys.stdin.readline().rstrip() for _ in range(N)]
seen = [[[False] * M for _ in range(N)] for _ in range(2)]

q = deque([(0, 0, 1, 1)])
seen[1][0][0] = True
answer = -1
while q:
    r, c, chance, length = q.popleft()
    if r == N - 1 and c == M - 1:
        answer = length
        break
    for nr, nc in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
        if nr < 0 or nr >= N or nc < 0 or nc >= M:
            continue
        rest = chance - 1 if wall[nr][nc] == '1' else chance
        if rest >= 0 and not seen[rest][nr][nc]:
            seen[rest][nr][nc] = True
            q.append((nr, nc, rest, length + 1))
print(answer)
