import sys
import threading


def near(p, q):
    return abs(p[0] - q[0]) + abs(p[1] - q[1]) <= 20 * 50


def dfs(v, graph, seen):
    seen.add(v)
    for w in graph[v]:
        if w not in seen:
            dfs(w, graph, seen)


def main():
    seen = set()
    tc = int(sys.stdin.readline())
    while tc > 0:
        n = int(sys.stdin.readline())
        spots = [tuple(map(int, sys.stdin.readline().split())) for _ in range(n + 2)]
        graph = [[] for _ in range(n + 2)]
        for i in range(n + 2):
            for j in range(i + 1, n + 2):
                if near(spots[i], spots[j]):
                    graph[i].append(j)
                    graph[j].append(i)
        seen.clear()
        dfs(0, graph, seen)
        if n + 1 in seen:
            print("happy")
        else:
            print("sad")
        tc -= 1


sys.setrecursionlimit(10 ** 4)
threading.Thread(target=main).start()
