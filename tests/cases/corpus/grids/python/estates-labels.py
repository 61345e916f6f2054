from collections import deque

n = int(input())
house = [input() for _ in range(n)]
label = [[0] * n for _ in range(n)]
result = []

for i in range(n):
    for j in range(n):
        if house[i][j] == '1' and label[i][j] == 0:
            num = len(result) + 1
            label[i][j] = num
            q = deque([(i, j)])
            total = 0
            while q:
                cx, cy = q.popleft()
                total += 1
                for dx, dy in [(-1, 0), (1, 0), (0, -1), (0, 1)]:
                    nx, ny = cx + dx, cy + dy
                    if nx < 0 or ny < 0 or nx >= n or ny >= n:
                        continue
                    if house[nx][ny] == '1' and label[nx][ny] == 0:
                        label[nx][ny] = num
                        q.append((nx, ny))
            result.append(total)

print(len(result))
for r in sorted(result):
    print(r)
