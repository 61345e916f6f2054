/* The contest's judge. It knows no strategy: it sees flags and actions, whoever made them. */
#pragma once

#include "core/problems/navigation/island.h"

/* Numbered as in "Wrong Answer [n]". */
typedef enum {
    GW_FAULT_NONE,
    GW_FAULT_FLAG_OUTSIDE,
    GW_FAULT_FLAG_VALUE,
    GW_FAULT_FLAGGED_TWICE,
    GW_FAULT_FLAG_COUNT,
    GW_FAULT_ANSWER_LENGTH,
    GW_FAULT_ACTION_VALUE,
    GW_FAULT_NOT_SHORTEST,
} GwFault;

typedef struct {
    GwFault fault;
    gint32 largest_flag;
    GwPoint cell;  /* where the fault is */
    int candidate; /* for a faulty action; else -1 */
} GwGrade;

/* One call of SetFlag, on flags that began as zeros. */
GwFault gw_grade_set_flag(gint32 *flags, int size, GwPoint cell, gint32 value);

/* A finished island, where 0 is a cell that was never flagged. */
GwGrade gw_grade_flags(const gint32 *flags, int size);

gboolean gw_action_is_right(GwAction action, GwPoint cell, GwPoint candidate);

/* A set of actions for each candidate: bit a of byte i stands for action a toward candidate i. */
typedef guint64 GwActionSets;

GwActionSets gw_right_actions(const GwIsland *island, GwPoint cell);

static inline guint gw_action_set(GwActionSets sets, int candidate)
{
    return sets >> 8 * candidate & 0xFF;
}

static inline guint gw_needed_at(const GwLanding *landing, int candidate)
{
    return gw_action_set(gw_right_actions(&landing->island, landing->cell), candidate);
}

/* These leave a grade that already has a fault as it is. */
void gw_grade_actions(GwGrade *grade, const GwIsland *island, GwPoint cell, const GwActions *answer);

/* `bruno` must depend on the view alone: he is not asked again about one that he has just seen. */
typedef GwActions (*GwBrunoFunc)(const GwView *view, gconstpointer data);
void gw_grade_every_cell(GwGrade *grade, const GwIsland *island, const gint32 *flags, GwBrunoFunc bruno,
                         gconstpointer data);

/* The contest's own line, never translated. */
GwPhrase gw_grade_verdict(const GwGrade *grade);

/* What the fault means, as a translated sentence. */
const char *gw_fault_meaning(GwFault fault);

/* The contest's score for a largest flag. */
int gw_navigation_score(gint32 largest_flag);
