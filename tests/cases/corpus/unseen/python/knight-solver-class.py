class Chess:
    DR = (1, 2, 2, 1, -1, -2, -2, -1)
    DC = (2, 1, -1, -2, -2, -1, 1, 2)

    def __init__(self, size):
        self.size = size
        self.cost = {}

    def inside(self, r, c):
        return 0 <= r < self.size and 0 <= c < self.size

    def spread(self, start):
        self.cost[start] = 0
        todo = [start]
        while len(todo) > 0:
            here = todo.pop(0)
            for k in range(8):
                there = (here[0] + self.DR[k], here[1] + self.DC[k])
                if self.inside(*there) and there not in self.cost:
                    self.cost[there] = self.cost[here] + 1
                    todo.append(there)


def read_pos():
    r, c = input().split()
    return int(r) - 1, int(c) - 1


if __name__ == "__main__":
    N, M = map(int, input().split())
    game = Chess(N)
    game.spread(read_pos())
    res = []
    for _ in range(M):
        res.append(game.cost.get(read_pos(), -1))
    print(" ".join(map(str, res)))
