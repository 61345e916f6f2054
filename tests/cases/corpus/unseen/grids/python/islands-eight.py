import sys
sys.setrecursionlimit(10 ** 5)

def sink(y, x):
    sea[y][x] = '0'
    for ny in range(max(y - 1, 0), min(y + 2, h)):
        for nx in range(max(x - 1, 0), min(x + 2, w)):
            if sea[ny][nx] == '1':
                sink(ny, nx)

while True:
    w, h = map(int, sys.stdin.readline().split())
    if w == 0:
        break
    sea = [sys.stdin.readline().split() for _ in range(h)]
    islands = 0
    for y in range(h):
        for x in range(w):
            if sea[y][x] == '1':
                islands += 1
                sink(y, x)
    print(islands)
