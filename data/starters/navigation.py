# Navigation 2. Anna and Bruno run as two processes, so they share nothing but the flags.
from navigation2 import SetFlag


def Anna(N: int, K: int, R: list[int], C: list[int]) -> None:
    # Write your flags here: one on every cell, from 1 up, and the smaller the better.
    # Candidate i is at row R[i] and column C[i], counted from 0.
    # To watch Anna on the board, print the cells that she works on:
    #     import sys; print(r, c, "flag =", flag, file=sys.stderr)
    for r in range(N):
        for c in range(N):
            SetFlag(r, c, 1)


def Bruno(K: int, value: list[int]) -> list[int]:
    # Write his choice here. He sees only these nine flags, row by row from the north-west.
    # For each candidate: 0 east, 1 west, 2 south, 3 north, or 4 to stay.
    return [0] * K
