// Navigation 2. Anna and Bruno run as two processes, so they share nothing but the flags.
#include <iostream>
#include <vector>

#include "navigation2.h"

void Anna(int N, int K, std::vector<int> R, std::vector<int> C)
{
    // Write your flags here: one on every cell, from 1 up, and the smaller the better.
    // Candidate i is at row R[i] and column C[i], counted from 0.
    // To watch Anna on the board, print the cells that she works on:
    //     std::cerr << r << " " << c << " flag = " << flag << "\n";
    for (int r = 0; r < N; r++)
        for (int c = 0; c < N; c++)
            SetFlag(r, c, 1);
}

std::vector<int> Bruno(int K, std::vector<int> value)
{
    // Write his choice here. He sees only these nine flags, row by row from the north-west.
    // For each candidate: 0 east, 1 west, 2 south, 3 north, or 4 to stay.
    return std::vector<int>(K, 0);
}
