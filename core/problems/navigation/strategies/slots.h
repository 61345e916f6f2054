/*
 * Strategies 14, 13, 12 and 10. Anna tiles the island with this 3×3 pattern of slots, shifted by a phase, so
 * every view holds each slot once:
 *
 *     marker  0   4
 *       1     2   3
 *       5     6  key
 *
 * A cell in candidate i's slot says which way a far candidate lies (flags 1..4), or exactly where a near one
 * is (5 and up). The strategies differ only in how few flags the nine near offsets need.
 */
#pragma once

#include "core/problems/navigation/strategy.h"

/* A slot is a candidate's number, or one of these. */
enum { GW_SLOT_MARKER = GW_MAX_CANDIDATES, GW_SLOT_KEY };
enum { GW_FIRST_NEAR_FLAG = 5 };

/* A strategy's rules. Offsets from a near cell to its candidate are numbered like the cells of a view. */
typedef struct {
    /* Why a candidate with this offset rules a phase out, as an N_() format for its number; or NULL. NULL if
     * none ever does. */
    const char *(*rules_out)(int candidate, int offset);
    int (*choose_key)(const int *offsets); /* NULL if the key is not needed */
    int (*near_flag)(int candidate, int offset, int key);
    /* The inverse of near_flag; outside 0..8 for a flag that Anna never writes. */
    int (*near_offset)(int candidate, int flag, int key);
    /* Whether the key has a say in this candidate's near flag. */
    gboolean (*needs_key)(int candidate);
    /* For Anna's story. */
    const char *sum; /* why the largest flag is what it is */
    GwAnnaStep *(*tell_key)(GArray *steps, const int *offsets, int key);
    int sharing_slots; /* those of the first so many candidates may show the marker's number */
} GwSlotCode;

extern const GwStrategy gw_strategy_14, gw_strategy_13, gw_strategy_12, gw_strategy_10;

/* The slot of a cell, given any marker cell. */
int gw_slot_of(GwPoint cell, GwPoint marker);

/* From a marker cell to this slot's cell in the same tile. */
GwPoint gw_slot_offset(int slot);

/* Anna's choices for one island. */
typedef struct {
    GwPoint phase; /* the first marker cell */
    int key;
} GwSlotChoice;

/* The one cell of a candidate's slot that is within a step of it, and the offset from there; -1 if it does
 * not exist. */
GwPoint gw_slots_near_cell(const GwIsland *island, GwPoint phase, int candidate);
int gw_slots_offset_of(const GwIsland *island, GwPoint phase, int candidate);

GwSlotChoice gw_slots_choose(const GwStrategy *strategy, const GwIsland *island);

/* The rule itself, one cell at a time. gw_slots_anna() is the same for all N×N cells, and much faster. */
gint32 gw_slots_flag(const GwStrategy *strategy, const GwSlotChoice *choice, const GwIsland *island,
                     GwPoint cell);

GwPlan gw_slots_anna(const GwStrategy *strategy, const GwIsland *island, gint32 *flags);
GwActions gw_slots_bruno(const GwStrategy *strategy, int count, const GwView *view);
gboolean gw_slots_explain_view(const GwStrategy *strategy, int count, const GwView *view, int party,
                               GwExplanation *explanation);
char *gw_slots_explain_flag(const GwStrategy *strategy, const GwIsland *island, const GwPlan *plan,
                            const gint32 *flags, GwPoint cell);

void gw_slots_tell(const GwStrategy *strategy, const GwIsland *island, const GwPlan *plan,
                   const gint32 *flags, int party, GArray *steps);

char *gw_slots_explain_candidate_flag(const GwIsland *island, int slot, gint32 flag, GwPoint cell);
