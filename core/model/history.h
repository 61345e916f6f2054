/*
 * A scenario that changes only through edits, and the steps that undo and redo them.
 *
 * Applying an edit turns it into its own inverse, so a step holds just what changed, and the same list serves
 * both directions. Edits are not checked here: core/model/edits.h knows the rules.
 */
#pragma once

#include "core/model/scenario.h"

typedef enum {
    GW_EDIT_PUT_PIECE,    /* piece, point */
    GW_EDIT_INSERT_PIECE, /* piece, point; for lists */
    GW_EDIT_REMOVE_PIECE, /* piece; for lists */
    GW_EDIT_SET_TILE,     /* point, value */
    GW_EDIT_SET_SIZE,     /* value; for a square with no terrain */
    GW_EDIT_SET_SETTING,  /* setting, value */
    GW_EDIT_INSERT_CASE,  /* board */
    GW_EDIT_REMOVE_CASE,
    GW_EDIT_REPLACE_CASE, /* board */
} GwEditKind;

typedef struct {
    GwEditKind kind;
    int case_index;
    GwPiece piece;
    GwPoint point;
    int setting;
    int value;
    GwCase *test_case; /* owned */
} GwEdit;

typedef struct GwHistory GwHistory;

/* Takes the scenario. */
GwHistory *gw_history_new(GwScenario *scenario);
void gw_history_free(GwHistory *history);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwHistory, gw_history_free)

const GwScenario *gw_history_scenario(const GwHistory *history);

/* Text has an undo of its own, so this is no step. It does give a new state. Empty text is none. */
void gw_history_set_words(GwHistory *history, const char *title, const char *text);

/* Edits gather in an open step until it is committed, or rolled back as if it had never been. */
void gw_history_apply(GwHistory *history, GwEdit edit);
void gw_history_commit(GwHistory *history);
void gw_history_roll_back(GwHistory *history);

gboolean gw_history_can_undo(const GwHistory *history);
gboolean gw_history_can_redo(const GwHistory *history);

/* These return the index of the case that the step touched, or -1 if it touched none. */
int gw_history_undo(GwHistory *history);
int gw_history_redo(GwHistory *history);

/* Names the present state. Undoing back to a state brings its name back, which is how "saved" is known. */
guint64 gw_history_state(const GwHistory *history);
