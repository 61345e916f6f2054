from collections import deque

def near(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1]) <= 1000

def walk():
    q.append(home)
    while q:
        here = q.popleft()
        if near(here, rock):
            return 'happy'
        for gs25 in stores:
            if gs25 not in been and near(here, gs25):
                been.add(gs25)
                q.append(gs25)
    return 'sad'

q = deque()
been = set()
t = int(input())
while t > 0:
    t -= 1
    n = int(input())
    home = tuple(map(int, input().split()))
    stores = [tuple(map(int, input().split())) for i in range(n)]
    rock = tuple(map(int, input().split()))
    q.clear()
    been.clear()
    print(walk())
