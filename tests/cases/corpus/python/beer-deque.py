import sys
from collections import deque
input = sys.stdin.readline


def bfs():
    q = deque()
    q.append((home[0], home[1]))
    while q:
        x, y = q.popleft()
        if abs(x - fest[0]) + abs(y - fest[1]) <= 1000:
            return True
        for i in range(n):
            if not visited[i]:
                nx, ny = stores[i]
                if abs(x - nx) + abs(y - ny) <= 1000:
                    visited[i] = True
                    q.append((nx, ny))
    return False


t = int(input())
stores = []
for _ in range(t):
    n = int(input())
    home = list(map(int, input().split()))
    stores.clear()
    for _ in range(n):
        a, b = map(int, input().split())
        stores.append((a, b))
    fest = list(map(int, input().split()))
    visited = [False] * n
    print("happy" if bfs() else "sad")
