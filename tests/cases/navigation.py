# Each flag is its cell's place and one candidate's, so the flags are large and Bruno's work is small.
def Anna(N, K, R, C):
    for r in range(N):
        for c in range(N):
            i = (r % 3 * 3 + c % 3) % K
            SetFlag(r, c, 1 + ((r * 100 + c) * 100 + R[i]) * 100 + C[i])


def Bruno(K, value):
    row, column = (value[4] - 1) // 10**6, (value[4] - 1) // 10**4 % 100
    actions = [0] * K
    for flag in value:
        r, c, R, C = ((flag - 1) // 100**k % 100 for k in (3, 2, 1, 0))
        actions[(r % 3 * 3 + c % 3) % K] = 0 if C > column else 1 if C < column else 2 if R > row else 3 if R < row else 4
    return actions
