from collections import deque

R, C = map(int, input().split())
maze = [list(input()) for _ in range(R)]
fires = deque((i, j) for i in range(R) for j in range(C) if maze[i][j] == 'F')
person = deque((i, j) for i in range(R) for j in range(C) if maze[i][j] == 'J')
D = [(0, 1), (0, -1), (1, 0), (-1, 0)]

def burn():
    for _ in range(len(fires)):
        x, y = fires.popleft()
        for dx, dy in D:
            if 0 <= x + dx < R and 0 <= y + dy < C and maze[x + dx][y + dy] in '.J':
                maze[x + dx][y + dy] = 'F'
                fires.append((x + dx, y + dy))

def run():
    time = 0
    while person:
        time += 1
        burn()
        for _ in range(len(person)):
            x, y = person.popleft()
            for dx, dy in D:
                nx, ny = x + dx, y + dy
                if not (0 <= nx < R and 0 <= ny < C):
                    return time
                if maze[nx][ny] == '.':
                    maze[nx][ny] = 'J'
                    person.append((nx, ny))
    return "IMPOSSIBLE"

print(run())
