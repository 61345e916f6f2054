/*
 * Strategy 8: two candidates share a row. Bruno sees three flags of each row, and looks them up in a table
 * that gives a reading for each of the two. Anna tiles the island with nine slots as before, each with its
 * own flags:
 *
 *     6..8  1..8  1..5     candidates 0 and 1; the first slot is the marker
 *     1..8  1..8  1..7     candidates 2 and 3; the last slot is candidate 4's alone, and counts as digit 0
 *     1..5  1..5  1..5     candidates 5 and 6
 *
 * A flag's digit is the flag less the first of its range. The tables are data/strategy-8.txt, and
 * docs/navigation.md proves that they always leave Anna a row.
 */
#pragma once

#include "core/problems/navigation/strategy.h"

enum { GW_LONE_CANDIDATE = 4, GW_LONE_SLOT = 5, GW_FIRST_HIGH_FLAG = 6 };

/* The lone candidate's flag is 1 + a far action, or on its own row this plus the columns to go. */
enum { GW_LONE_FLAG_HERE = 6 };

typedef struct {
    int first_flag, digits;
} GwRowSlot;

/* In the order of the tile. */
extern const GwRowSlot gw_row_slots[GW_VIEW_CELLS];

/* The two candidates of each slot row. */
extern const int gw_row_candidates[3][2];

/* The two readings for three digits in a slot row, starting in this slot column. Not terminated. */
const char *gw_rows_look_up(int row, int column, const int *digits);

GwPlan gw_rows_anna(const GwStrategy *strategy, const GwIsland *island, gint32 *flags);

/* Of the digits that could follow the two flags to the west of a cell. */
typedef struct {
    int read_right, can_finish;
} GwRowChoices;

GwRowChoices gw_rows_count_choices(const GwIsland *island, GwPoint phase, GwPoint cell, const gint32 *flags);
void gw_rows_tell(const GwStrategy *strategy, const GwIsland *island, const GwPlan *plan, const gint32 *flags,
                  int party, GArray *steps);

extern const GwStrategy gw_strategy_8;
