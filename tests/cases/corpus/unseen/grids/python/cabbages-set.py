import sys
from collections import deque
read = sys.stdin.readline

def spread(ground, start):
    todo = deque([start])
    ground.remove(start)
    while todo:
        x, y = todo.popleft()
        for nxt in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if nxt in ground:
                ground.remove(nxt)
                todo.append(nxt)

T = int(read())
for tc in range(T):
    m, n, k = map(int, read().split())
    spots = [tuple(map(int, read().split())) for _ in range(k)]
    ground = set(spots)
    answer = 0
    for spot in spots:
        if spot in ground:
            spread(ground, spot)
            answer += 1
    print(answer)
