N, M = map(int, input().split())
Y, X = map(int, input().split())
mal = []
for i in range(M):
    mal.append(list(map(int, input().split())))

dy = [-1, -2, -2, -1, 1, 2, 2, 1]
dx = [-2, -1, 1, 2, 2, 1, -1, -2]
pan = [[0] * 501 for _ in range(501)]
pan[Y][X] = 1
now = [[Y, X]]
turn = 1
while now:
    turn += 1
    nxt = []
    for y, x in now:
        for d in range(8):
            yy = y + dy[d]
            xx = x + dx[d]
            if 1 <= yy <= N and 1 <= xx <= N:
                if not pan[yy][xx]:
                    pan[yy][xx] = turn
                    nxt.append([yy, xx])
    now = nxt

dap = [pan[p[0]][p[1]] - 1 for p in mal]
print(*dap)
