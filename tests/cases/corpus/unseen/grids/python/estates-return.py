n = int(input())
board = [list(map(int, input())) for _ in range(n)]
dx = [0, 0, 1, -1]
dy = [1, -1, 0, 0]

def dfs(x, y):
    board[x][y] = 0
    homes = 1
    for d in range(4):
        nx, ny = x + dx[d], y + dy[d]
        if 0 <= nx < n and 0 <= ny < n and board[nx][ny] == 1:
            homes += dfs(nx, ny)
    return homes

answer = []
for x in range(n):
    for y in range(n):
        if board[x][y] == 1:
            answer.append(dfs(x, y))
answer.sort()
print(len(answer))
print(*answer, sep='\n')
