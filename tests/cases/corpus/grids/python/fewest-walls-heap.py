import heapq

M, N = map(int, input().split())
room = [input() for _ in range(N)]
INF = 10 ** 9
cost = [[INF] * M for _ in range(N)]
cost[0][0] = 0
heap = [(0, 0, 0)]
while heap:
    c, x, y = heapq.heappop(heap)
    if c > cost[x][y]:
        continue
    for dx, dy in [(1, 0), (0, 1), (-1, 0), (0, -1)]:
        nx, ny = x + dx, y + dy
        if 0 <= nx < N and 0 <= ny < M:
            nc = c + int(room[nx][ny])
            if nc < cost[nx][ny]:
                cost[nx][ny] = nc
                heapq.heappush(heap, (nc, nx, ny))
print(cost[N - 1][M - 1])
