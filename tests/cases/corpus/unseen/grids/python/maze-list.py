N, M = map(int, input().split())
arr = [input() for _ in range(N)]
dist = [[0] * M for _ in range(N)]
di = [0, 1, 0, -1]
dj = [1, 0, -1, 0]

Q = [(0, 0)]
dist[0][0] = 1
while Q:
    ci, cj = Q.pop(0)
    for k in range(4):
        ni = ci + di[k]
        nj = cj + dj[k]
        if 0 <= ni < N and 0 <= nj < M:
            if arr[ni][nj] == '1' and dist[ni][nj] == 0:
                dist[ni][nj] = dist[ci][cj] + 1
                Q.append((ni, nj))

print(dist[-1][-1])
