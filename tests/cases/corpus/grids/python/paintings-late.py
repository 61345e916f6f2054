n, m = map(int, input().split())
g = [list(map(int, input().split())) for _ in range(n)]
seen = set()
sizes = []
for i in range(n):
    for j in range(m):
        st = [(i, j)]
        c = 0
        while st:
            x, y = st.pop()
            if not (0 <= x < n and 0 <= y < m) or (x, y) in seen:
                continue
            seen.add((x, y))
            if g[x][y] == 0:
                continue
            c += 1
            for a, b in (0,1),(1,0),(0,-1),(-1,0):
                u, v = x + a, y + b
                st.append((u, v))
        if c:
            sizes.append(c)
print(len(sizes))
print(max(sizes, default=0))
