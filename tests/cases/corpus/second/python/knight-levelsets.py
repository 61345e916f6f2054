N, M = map(int, input().split())
mal = tuple(map(int, input().split()))
jeok = [tuple(map(int, input().split())) for _ in range(M)]

when = {mal: 0}
now = {mal}
turn = 0
while len(now) > 0:
    turn += 1
    nxt = set()
    for x, y in now:
        for i in (-2, -1, 1, 2):
            for j in (-2, -1, 1, 2):
                if abs(i) == abs(j):
                    continue
                p = (x + i, y + j)
                if min(p) < 1 or max(p) > N:
                    continue
                if p not in when:
                    when[p] = turn
                    nxt.add(p)
    now = nxt

for e in jeok:
    print(when.get(e, -1), end=' ')
