/*
 * What a user can do to a scenario, under its problem's rules and Gridwalk's limits.
 *
 * Each function adds edits to the history's open step, or changes nothing and fails with GW_ERROR_RULE and
 * the reason. The caller commits.
 */
#pragma once

#include "core/model/history.h"

/*
 * Puts down a piece of this role and returns it. Where no more can be added, `selected` moves there if it has
 * the role, and the role's last piece if not. Returns GW_NO_PIECE on failure.
 */
GwPiece gw_edit_place(GwHistory *history, int case_index, int role, GwPoint point, GwPiece selected,
                      GError **error);
gboolean gw_edit_move(GwHistory *history, int case_index, GwPiece piece, GwPoint point, GError **error);
void gw_edit_remove(GwHistory *history, int case_index, GwPiece piece);

/* These leave alone a cell that is off the board, or whose tile the rules fix. A fill spreads to the four
 * sides. */
void gw_edit_paint(GwHistory *history, int case_index, GwPoint cell, int tile);
void gw_edit_fill(GwHistory *history, int case_index, GwPoint cell, int tile);

/* Pieces that no longer fit are removed, and `dropped` gets the sentence that says so, or NULL. */
gboolean gw_edit_resize(GwHistory *history, int case_index, int rows, int columns, char **dropped,
                        GError **error);
gboolean gw_edit_set_number(GwHistory *history, int case_index, int number, int value, GError **error);
gboolean gw_edit_set_setting(GwHistory *history, int setting, int value, GError **error);

/* These two take a reference of their own to the case. */
gboolean gw_edit_insert_case(GwHistory *history, int case_index, GwCase *test_case, GError **error);
gboolean gw_edit_replace_case(GwHistory *history, int case_index, GwCase *test_case, GError **error);
gboolean gw_edit_remove_case(GwHistory *history, int case_index, GError **error);

/* Makes the cases equal to another scenario's, touching only those that differ. Returns the first such, or
 * -1. */
int gw_edit_adopt_cases(GwHistory *history, const GwScenario *other);
