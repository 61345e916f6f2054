from collections import deque
import sys


def walk():
    q = deque([home])
    while q:
        x, y = q.popleft()
        if abs(x - rock[0]) + abs(y - rock[1]) <= 1000:
            return True
        for i in range(n):
            if visited[i]:
                continue
            cx, cy = conv[i]
            if abs(x - cx) + abs(y - cy) <= 1000:
                visited[i] = True
                q.append((cx, cy))
    return False


t = int(sys.stdin.readline())
conv = []
for _ in range(t):
    n = int(sys.stdin.readline())
    home = tuple(map(int, sys.stdin.readline().split()))
    conv = []
    for _ in range(n):
        conv.append(tuple(map(int, sys.stdin.readline().split())))
    rock = tuple(map(int, sys.stdin.readline().split()))
    visited = [False] * n
    print("happy" if walk() else "sad")
