import sys
from collections import deque

numbers = list(map(int, sys.stdin.read().split()))
n, start = numbers[0], (numbers[2], numbers[3])
targets = list(zip(numbers[4::2], numbers[5::2]))
distance = {start: 0}
queue = deque([start])
while queue:
    x, y = queue.popleft()
    for dx, dy in ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)):
        square = (x + dx, y + dy)
        if 1 <= square[0] <= n and 1 <= square[1] <= n and square not in distance:
            distance[square] = distance[x, y] + 1
            queue.append(square)
print(*(distance[target] for target in targets))
