from collections import deque
import sys

N, M = map(int, sys.stdin.readline().split())
miro = ['0' * (M + 2)] + ['0' + sys.stdin.readline().strip() + '0' for _ in range(N)] + ['0' * (M + 2)]
check = [[False] * (M + 2) for _ in range(N + 2)]
direction = [(0, 1), (1, 0), (0, -1), (-1, 0)]

dq = deque([(1, 1, 1)])
check[1][1] = True
while dq:
    row, col, cnt = dq.popleft()
    if row == N and col == M:
        print(cnt)
        break
    for a, b in direction:
        r = row + a
        c = col + b
        if miro[r][c] == '1' and not check[r][c]:
            check[r][c] = True
            dq.append((r, c, cnt + 1))
