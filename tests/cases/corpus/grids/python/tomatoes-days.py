import sys
input = sys.stdin.readline

M, N = map(int, input().split())
tomato = [list(map(int, input().split())) for _ in range(N)]
today = [(y, x) for y in range(N) for x in range(M) if tomato[y][x] == 1]
left = sum(line.count(0) for line in tomato)
dy = (1, -1, 0, 0)
dx = (0, 0, 1, -1)

day = 0
while today and left > 0:
    tomorrow = []
    for y, x in today:
        for k in range(4):
            yy = y + dy[k]
            xx = x + dx[k]
            if yy < 0 or xx < 0 or yy >= N or xx >= M:
                continue
            if tomato[yy][xx] == 0:
                tomato[yy][xx] = 1
                left -= 1
                tomorrow.append((yy, xx))
    today = tomorrow
    day += 1

print(day if left == 0 else -1)
