/*
 * What Anna and Bruno agree on beforehand: how she writes, how he reads, and the explanation of both. Whoever
 * draws or narrates sees only this. The strategies are in strategies/, and docs/navigation.md proves them.
 */
#pragma once

#include "core/problems/navigation/island.h"

typedef enum {
    GW_FLAG_GUIDES, /* toward some of the candidates */
    GW_FLAG_MARKS,  /* from it Bruno knows what the other flags are for */
    GW_FLAG_SHARED, /* read for several candidates, and the same all over the island */
    GW_FLAG_SPARE,
} GwFlagJob;

/* What a flag is there for. */
typedef struct {
    GwFlagJob job;
    guint candidates;         /* bit i is set if it tells of candidate i */
    const char *name, *title; /* in Bruno’s view and in a legend: "marker", "Marker"; either may be NULL */
} GwFlagUse;

/* How Anna laid out one island. */
typedef struct {
    GwPoint phase;                         /* where the first tile starts */
    GwPoint near_cells[GW_MAX_CANDIDATES]; /* the cell that tells exactly where each is, if one does */
} GwPlan;

/*
 * What three flags of a row can say of a candidate: two or more rows north or south of it; else east or west
 * of Bruno; else just north of the row, on it, or just south.
 */
#define GW_READINGS "NSEW^ov"

static inline gboolean gw_reading_is_exact(char reading)
{
    return !g_ascii_isupper(reading);
}

/* How Bruno looks a row of his view up in a table. */
typedef struct {
    int row;
    int digits[3];
    GwPhrase table;
    char entry[3]; /* a reading for each of two candidates; empty if he looks nothing up */
    int candidates[2];
    GwPhrase meaning; /* of the party's: "1 north" */
} GwLookUp;

/* How Bruno gets from one view to his action for one candidate. */
typedef struct {
    GwFlagUse uses[GW_VIEW_CELLS];
    char *bearings, *reading; /* clauses: how he knows which flag is which, and what the party's say */
    GwAction action;

    /* The flag of a near cell for each place of the party about it; 0 where Anna has ruled that out. */
    int near_flags[GW_VIEW_CELLS];
    GwLookUp look_up;
} GwExplanation;

void gw_explanation_clear(GwExplanation *explanation);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GwExplanation, gw_explanation_clear)

typedef struct GwStrategy GwStrategy;
typedef struct GwAnnaStep GwAnnaStep;

struct GwStrategy {
    int largest_flag; /* and the strategy's name */
    const char *idea;
    const GwFlagUse *tile; /* 3×3, repeated over the island */

    /* Fills N×N flags. */
    GwPlan (*anna)(const GwStrategy *self, const GwIsland *island, gint32 *flags);
    /* He gets K and nine flags, and no more. He may give no actions if Anna could not have written them. */
    GwActions (*bruno)(const GwStrategy *self, int count, const GwView *view);

    /* FALSE for such a view. The party may be -1, and then there is no reading. */
    gboolean (*explain_view)(const GwStrategy *self, int count, const GwView *view, int party,
                             GwExplanation *explanation);
    /* A sentence on the flag of one cell. */
    char *(*explain_flag)(const GwStrategy *self, const GwIsland *island, const GwPlan *plan,
                          const gint32 *flags, GwPoint cell);

    /* Adds the steps of core/problems/navigation/anna-story.h. */
    void (*tell)(const GwStrategy *self, const GwIsland *island, const GwPlan *plan, const gint32 *flags,
                 int party, GArray *steps);

    /* Where rows carry readings: the one for a Bruno in this inland column, or '\0' if the row is not the
     * candidate's. Else NULL. */
    char (*reading)(const GwIsland *island, const GwPlan *plan, const gint32 *flags, GwPoint cell,
                    int candidate);
    gconstpointer rules; /* its own */
};

/* The index in the tile of a cell, given the start of any tile. */
static inline int gw_tile_index(GwPoint cell, GwPoint phase)
{
    return ((cell.y - phase.y) % 3 + 3) % 3 * 3 + ((cell.x - phase.x) % 3 + 3) % 3;
}

static inline gboolean gw_flag_tells_of(const GwFlagUse *use, int candidate)
{
    return candidate >= 0 && (use->candidates >> candidate & 1U) != 0;
}

/* For explanations: "to his north-west", for a cell of the view; and "1 south and 2 east". */
const char *gw_view_cell_name(int cell);
GwPhrase gw_offset_name(GwPoint offset);
