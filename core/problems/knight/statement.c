#include "core/model/statement.h"

#include "core/problems/knight/knight.h"

const GwBlock gw_knight_statement[] = {
    {GW_BLOCK_TEXT,
     N_("A chess knight and M targets stand on an N×N board. A knight’s move goes two squares along a row or a column, and then one to the side. It may not leave the board.")},
    {GW_BLOCK_TEXT,
     N_("For each target on its own, find the fewest moves that take the knight from its square to that target. Targets never block: the knight may land on one and go on.")},
    {GW_BLOCK_HEADING, N_("Input")},
    {GW_BLOCK_TEXT,
     N_("The first line has `N` and `M`, and the second the knight’s square `X Y`. Each of the next M lines has a target’s square `A B`. A square is its row and then its column, both counted from 1.")},
    {GW_BLOCK_HEADING, N_("Output")},
    {GW_BLOCK_TEXT, N_("One line with the M counts, in the order of the input, with spaces between them.")},
    {GW_BLOCK_HEADING, N_("Limits")},
    {GW_BLOCK_TEXT,
     N_("- 1 ≤ N ≤ 500\n- 1 ≤ M ≤ 1,000\n- No two pieces share a square.\n- Every target can be reached.")},
    {GW_BLOCK_HEADING, N_("Samples")},
    {GW_BLOCK_SAMPLE, "5 3\n2 4\n3 2\n3 5\n4 5", "1 2 1"},
    {GW_BLOCK_SAMPLE, "5 1\n1 1\n2 2", "4"},
    {GW_BLOCK_HEADING, N_("Origin")},
    {GW_BLOCK_TEXT,
     N_("“현명한 나이트” (Wise Knight), Baekjoon 18404, retold. The first sample is the original’s.")},
    {GW_BLOCK_HINT, N_("Which squares are one move away? Once you know those, which are exactly two away?")},
    {GW_BLOCK_HINT,
     N_("A search for each target is 1,000 searches of 250,000 squares. What does the first one already know about the other targets?")},
    {GW_BLOCK_IDEA,
     N_("One breadth-first search answers for all the targets. It keeps a queue, so it marks the squares one move away, then two, and so on, and a square’s first mark is its shortest. Play the story “The queue” to watch it.")},
    {GW_BLOCK_END},
};
