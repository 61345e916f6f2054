#include "core/model/statement.h"

#include "core/problems/beer/beer.h"

const GwBlock gw_beer_statement[] = {
    {GW_BLOCK_TEXT,
     N_("Some friends walk from home to a festival with a full box of 20 bottles. They drink one before every 50 metres, even if less than that is left to go, so a full box lasts exactly 1,000 metres.")},
    {GW_BLOCK_TEXT,
     N_("Any store fills the box again. They may visit the stores in any order, or skip them. They follow the streets, so the way between two places is the difference in x plus the difference in y. Can they reach the festival without running dry?")},
    {GW_BLOCK_HEADING, N_("Input")},
    {GW_BLOCK_TEXT,
     N_("The first line has the number of cases, `t`. Each case starts with the number of stores, `n`. Then come n + 2 lines `x y`, in metres: home, the n stores, and the festival.")},
    {GW_BLOCK_HEADING, N_("Output")},
    {GW_BLOCK_TEXT, N_("One line for each case: `happy` if they can get there, and `sad` if not.")},
    {GW_BLOCK_HEADING, N_("Limits")},
    {GW_BLOCK_TEXT, N_("- 1 ≤ t ≤ 50\n- 0 ≤ n ≤ 100\n- −32,768 ≤ x, y ≤ 32,767\n- Places may coincide.")},
    {GW_BLOCK_HEADING, N_("Samples")},
    {GW_BLOCK_SAMPLE, "2\n2\n0 0\n1000 0\n1000 1000\n2000 1000\n2\n0 0\n1000 0\n2000 1000\n2000 2000",
     "happy\nsad"},
    {GW_BLOCK_SAMPLE, "1\n0\n0 0\n600 600", "sad"},
    {GW_BLOCK_HEADING, N_("Origin")},
    {GW_BLOCK_TEXT,
     N_("“맥주 마시면서 걸어가기” (Beer Walk), Baekjoon 9205, retold. The first sample is the original’s.")},
    {GW_BLOCK_HINT,
     N_("They leave every store with a full box. Does it matter how much was left when they came?")},
    {GW_BLOCK_HINT,
     N_("The nearest store can be a dead end. Instead of one walk, find every place that can be reached.")},
    {GW_BLOCK_IDEA,
     N_("Join every two places that are at most 1,000 m apart. The answer is happy if that graph joins home to the festival, which one search from home finds out. Play the story “The queue” to watch it.")},
    {GW_BLOCK_END},
};
