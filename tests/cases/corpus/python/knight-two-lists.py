N, M = map(int, input().split())
garo, sero = map(int, input().split())
mal = []
for i in range(M):
    mal.append(list(map(int, input().split())))

pan = [[0] * 501 for i in range(501)]
qa = [garo]
qb = [sero]
pan[garo][sero] = 1


def gogo(a, b, k):
    if a <= 0 or b <= 0:
        return
    if a > N or b > N:
        return
    if pan[a][b] != 0:
        return
    pan[a][b] = k + 1
    qa.append(a)
    qb.append(b)


while len(qa) > 0:
    p, q = qa.pop(0), qb.pop(0)
    now = pan[p][q]
    gogo(p - 2, q - 1, now)
    gogo(p - 2, q + 1, now)
    gogo(p - 1, q - 2, now)
    gogo(p - 1, q + 2, now)
    gogo(p + 1, q - 2, now)
    gogo(p + 1, q + 2, now)
    gogo(p + 2, q - 1, now)
    gogo(p + 2, q + 1, now)

for z in mal:
    print(pan[z[0]][z[1]] - 1, end=" ")
