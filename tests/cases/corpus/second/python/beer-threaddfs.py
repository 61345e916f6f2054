import sys
import threading

def go(cur):
    global arrived
    check[cur] = 1
    if cur == len(pos) - 1:
        arrived = True
        return
    for nxt in range(len(pos)):
        if check[nxt]:
            continue
        far = abs(pos[cur][0] - pos[nxt][0]) + abs(pos[cur][1] - pos[nxt][1])
        if far <= 20 * 50:
            go(nxt)

def solve():
    global pos, check, arrived
    for tc in range(int(sys.stdin.readline())):
        n = int(sys.stdin.readline())
        pos = []
        for _ in range(n + 2):
            pos.append(list(map(int, sys.stdin.readline().split())))
        check = [0] * (n + 2)
        arrived = False
        go(0)
        print("happy" if arrived else "sad")

arrived = False
threading.Thread(target=solve).start()
