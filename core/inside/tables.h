/* Variables that could be a search's table: indexed like the board, and written one place at a time. */
#pragma once

#include "core/inside/ground.h"

typedef struct {
    int variable, likeness;
    GwNaming naming;
    int position;         /* of the place among an entry's indexes: 1 if a state comes first */
    gboolean holds_flags; /* all its writes are alike */
    GHashTable *scans;    /* the numbers of the lines that go through it row by row */
    GArray *marks;        /* of GwSighting: its writes, but for those that only fill or clear it */
    GArray *writes;       /* what each of those wrote */
} GwTable;

/* Of GwTable, the likeliest first. */
GPtrArray *gw_find_tables(const GwGround *ground);
/* The same for tables that are known from a recording of another case. */
GPtrArray *gw_follow_tables(const GwGround *ground, const GwRecording *other, const GPtrArray *known);

typedef struct {
    GwPoint point; /* may be just off the board */
    int state;     /* -1 if the table has no index for one */
    GwValue value;
    gboolean is_written; /* by the search, and not only the table's filling */
    gboolean is_fresh;   /* by this very step */
} GwEntry;

/* Of GwEntry: what it holds once a step has run. */
GArray *gw_table_entries(const GwGround *ground, const GwTable *table, int step);

/* FALSE unless it then has an integer for that place. */
gboolean gw_table_number(const GwGround *ground, const GwTable *table, int step, GwPoint point,
                         gint64 *number);
