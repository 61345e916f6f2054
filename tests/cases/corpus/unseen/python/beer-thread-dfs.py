import sys
import threading

sys.setrecursionlimit(5000)
been = set()


def manhattan(p, q):
    return abs(p[0] - q[0]) + abs(p[1] - q[1])


def go(v, graph):
    been.add(v)
    for w in graph[v]:
        if w not in been:
            go(w, graph)


def main():
    for tc in range(int(input())):
        k = int(input()) + 2
        spots = [list(map(int, input().split())) for _ in range(k)]
        graph = {i: [] for i in range(k)}
        for i in range(k):
            for j in range(i + 1, k):
                if manhattan(spots[i], spots[j]) <= 50 * 20:
                    graph[i].append(j)
                    graph[j].append(i)
        been.clear()
        go(0, graph)
        if k - 1 in been:
            print('happy')
        else:
            print('sad')


threading.Thread(target=main).start()
