import sys
from collections import deque


class Board:
    MOVES = [(-1, -2), (-2, -1), (-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2)]

    def __init__(self, n):
        self.n = n
        self.visited = [[False] * n for _ in range(n)]
        self.cost = [[-1] * n for _ in range(n)]

    def inside(self, y, x):
        return 0 <= y < self.n and 0 <= x < self.n

    def bfs(self, y, x):
        todo = deque([(y, x, 0)])
        self.visited[y][x] = True
        while todo:
            y, x, cnt = todo.popleft()
            self.cost[y][x] = cnt
            for dy, dx in self.MOVES:
                ny, nx = y + dy, x + dx
                if self.inside(ny, nx) and not self.visited[ny][nx]:
                    self.visited[ny][nx] = True
                    todo.append((ny, nx, cnt + 1))


if __name__ == "__main__":
    N, M = map(int, sys.stdin.readline().split())
    X, Y = map(int, sys.stdin.readline().split())
    board = Board(N)
    board.bfs(Y - 1, X - 1)
    answer = []
    for _ in range(M):
        A, B = map(int, sys.stdin.readline().split())
        answer.append(board.cost[B - 1][A - 1])
    print(" ".join(map(str, answer)))
