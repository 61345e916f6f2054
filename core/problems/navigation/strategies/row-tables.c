#include "core/problems/navigation/strategies/rows.h"

const GwRowSlot gw_row_slots[GW_VIEW_CELLS] = {
    {GW_FIRST_HIGH_FLAG, 3}, {1, 8}, {1, 5}, {1, 8}, {1, 8}, {1, 1}, {1, 5}, {1, 5}, {1, 5},
};

const int gw_row_candidates[3][2] = {{0, 1}, {2, 3}, {5, 6}};

/* Each entry is two readings and a space. */
static const char *const tables[3][3] = {
#include "strategy-8.inc"
};

const char *gw_rows_look_up(int row, int column, const int *digits)
{
    int entry = 0;
    for (int i = 0; i < 3; i++)
        entry = entry * gw_row_slots[3 * row + (column + i) % 3].digits + digits[i];
    return tables[row][column] + 3 * entry;
}
