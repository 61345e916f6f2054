n, m = map(int, input().split())
paper = [list(map(int, input().split())) for _ in range(n)]
dx = [1, 0, -1, 0]
dy = [0, 1, 0, -1]

def paint(i, j):
    stack = [(i, j)]
    paper[i][j] = 0
    size = 1
    while stack:
        x, y = stack.pop()
        for k in range(4):
            nx, ny = x + dx[k], y + dy[k]
            if 0 <= nx < n and 0 <= ny < m and paper[nx][ny]:
                paper[nx][ny] = 0
                size += 1
                stack.append((nx, ny))
    return size

sizes = []
for i in range(n):
    for j in range(m):
        if paper[i][j] == 1:
            sizes.append(paint(i, j))
print(len(sizes))
print(max(sizes) if sizes else 0)
