from collections import deque

N = int(input())
height = [list(map(int, input().split())) for _ in range(N)]
dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]

def bfs(a, b, safe):
    q = deque([(a, b)])
    safe[a][b] = False
    while q:
        x, y = q.popleft()
        for i in range(4):
            nx, ny = x + dx[i], y + dy[i]
            if 0 <= nx < N and 0 <= ny < N and safe[nx][ny]:
                safe[nx][ny] = False
                q.append((nx, ny))

answer = 1
for rain in sorted(set(h for row in height for h in row)):
    safe = [[h > rain for h in row] for row in height]
    count = 0
    for a in range(N):
        for b in range(N):
            if safe[a][b]:
                bfs(a, b, safe)
                count += 1
    if count > answer:
        answer = count
print(answer)
