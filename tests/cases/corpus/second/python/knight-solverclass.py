import sys
from queue import Queue


class Chess:
    DX = [1, 2, 2, 1, -1, -2, -2, -1]
    DY = [2, 1, -1, -2, -2, -1, 1, 2]

    def __init__(self, size):
        self.size = size
        self.seen = [[False] * (size + 1) for _ in range(size + 1)]
        self.enemy = {}

    def hunt(self, x, y, count):
        found = [-1] * count
        todo = Queue()
        todo.put((x, y, 0))
        self.seen[y][x] = True
        while not todo.empty():
            x, y, cost = todo.get()
            if (x, y) in self.enemy:
                for k in self.enemy[(x, y)]:
                    found[k] = cost
            for d in range(8):
                tx = x + self.DX[d]
                ty = y + self.DY[d]
                if not (1 <= tx <= self.size and 1 <= ty <= self.size):
                    continue
                if self.seen[ty][tx]:
                    continue
                self.seen[ty][tx] = True
                todo.put((tx, ty, cost + 1))
        return found


def main():
    data = list(map(int, sys.stdin.read().split()))
    n, m, kx, ky = data[:4]
    game = Chess(n)
    for i in range(m):
        spot = (data[4 + 2 * i], data[5 + 2 * i])
        game.enemy.setdefault(spot, []).append(i)
    res = game.hunt(kx, ky, m)
    print(" ".join(map(str, res)))


if __name__ == "__main__":
    main()
