/*
 * The story "anna": from the candidates to the flags. A strategy tells it as steps that say what to show, so
 * the painter knows no strategy. Each step starts as a copy of the one before.
 */
#pragma once

#include "core/model/result.h"
#include "core/problems/navigation/strategy.h"

enum { GW_ALL_NINE = (1 << GW_VIEW_CELLS) - 1 };

/* Three by three, beside the island. The sets have a bit for each cell. */
typedef struct {
    const char *heading; /* translated; NULL if there is no table */
    char texts[GW_VIEW_CELLS][24];
    guint candidates[GW_VIEW_CELLS]; /* to draw in each cell, a bit for each */
    guint lit, struck;
} GwNineTable;

struct GwAnnaStep {
    char *caption;
    GwPoint phase; /* of the pattern on the island */
    guint written; /* the cells of the tile whose flags are up */

    /* These last for one step. */
    guint lit;        /* cells of the tile */
    guint candidates; /* that it is about */
    GwPoint near_cells[GW_MAX_CANDIDATES];
    GwNineTable table;
    int row, columns; /* a row that is being found, or -1; and how many of its flags are up */
    GwRange view;     /* the columns of that row that it is about */
};

/* Its telling is a GArray of GwAnnaStep. */
extern const GwStory gw_navigation_anna;

/* For strategies. The step is lent until the next is added. */
GwAnnaStep *gw_anna_step(GArray *steps, const char *format, ...) G_GNUC_PRINTF(2, 3);

void gw_nine_table_write(GwNineTable *table, int cell, const char *text);

/* A table of the strategy's tile, with the names and candidates of its cells. */
GwNineTable gw_tile_table(const GwStrategy *strategy, const GwIsland *island);

/* Whether a candidate rules a phase out; and if so, why, and perhaps the cell that it is about. */
typedef char *(*GwObjection)(const GwStrategy *strategy, const GwIsland *island, GwPoint phase, int candidate,
                             GwPoint *cell);

/* A step for each of the nine phases, and one for the choice. */
void gw_tell_phases(GArray *steps, const GwStrategy *strategy, const GwIsland *island, GwObjection objection,
                    GwPoint chosen);
