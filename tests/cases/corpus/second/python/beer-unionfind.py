import sys
read = sys.stdin.readline

def find(a):
    while boss[a] != a:
        a = boss[a]
    return a

def union(a, b):
    a = find(a)
    b = find(b)
    if a < b:
        boss[b] = a
    else:
        boss[a] = b

T = int(read())
out = []
X, Y = [], []
for _ in range(T):
    k = int(read()) + 2
    X.clear(); Y.clear()
    for i in range(k):
        a, b = map(int, read().split())
        X.append(a)
        Y.append(b)
    boss = list(range(k))
    for i in range(k):
        for j in range(i + 1, k):
            bottles = (abs(X[i] - X[j]) + abs(Y[i] - Y[j]) + 49) // 50
            if bottles <= 20:
                union(i, j)
    if find(0) == find(k - 1):
        out.append("happy")
    else:
        out.append("sad")
print("\n".join(out))
