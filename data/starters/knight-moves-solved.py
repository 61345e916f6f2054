# Knight's Moves: the fewest moves from the knight's square to the goal, in each case.
from collections import deque

JUMPS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]


def fewest_moves(size: int, knight: tuple[int, int], goal: tuple[int, int]) -> int:
    # The table and the queue are made here, so that a case leaves nothing behind for the next.
    distance = [[-1] * size for _ in range(size)]
    distance[knight[0]][knight[1]] = 0
    queue = deque([knight])
    while queue:
        row, column = queue.popleft()
        if (row, column) == goal:
            break
        for down, across in JUMPS:
            r, c = row + down, column + across
            if 0 <= r < size and 0 <= c < size and distance[r][c] < 0:
                distance[r][c] = distance[row][column] + 1
                queue.append((r, c))
    return distance[goal[0]][goal[1]]


def read_square() -> tuple[int, int]:
    row, column = map(int, input().split())
    return row, column


for _ in range(int(input())):
    print(fewest_moves(int(input()), read_square(), read_square()))
