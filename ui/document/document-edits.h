/*
 * The edits of core/model/edits.h, on a document's present case, each as one undo step.
 * Those with no GError say why they refused through the document's "notice".
 */
#pragma once

#include "ui/document/document.h"

/* The tool's role, or else the usual one; -1 if the problem has no pieces. */
int gw_document_role_in_hand(GwDocument *self);

/* Puts down that role's piece. The piece in focus stays so. */
GwPiece gw_document_place(GwDocument *self, GwPoint point, GError **error);
gboolean gw_document_move(GwDocument *self, GwPiece piece, GwPoint point, GError **error);
void gw_document_remove(GwDocument *self, GwPiece piece);

/* An empty place may lead somewhere: to the input on which the sweep failed there, or to the step that wrote
 * it. */
gboolean gw_document_follow_place(GwDocument *self, GwPoint place);

/* Inside a program, goes to the step that wrote a place, or says that none does. FALSE if no table is on
 * show. */
gboolean gw_document_go_to_write(GwDocument *self, GwPoint place);

/* A drag is any number of moves, which are kept or taken back together. */
gboolean gw_document_drag(GwDocument *self, GwPiece piece, GwPoint point, GError **error);
void gw_document_end_drag(GwDocument *self, gboolean keep);

/* A stretch of a stroke, which ends as a drag does. It leaves no gap, not even at a corner. */
void gw_document_paint(GwDocument *self, GwPoint from, GwPoint to, int tile);

/* Paints one cell, or fills from it. A cell that has the tile already gets the first one back. */
gboolean gw_document_dab(GwDocument *self, GwPoint cell, int tile, GError **error);

void gw_document_resize(GwDocument *self, int rows, int columns);
void gw_document_set_number(GwDocument *self, int number, int value);
void gw_document_set_setting(GwDocument *self, int setting, int value);

void gw_document_clear_case(GwDocument *self);
void gw_document_randomize_case(GwDocument *self);
void gw_document_add_case(GwDocument *self);
void gw_document_duplicate_case(GwDocument *self);
void gw_document_remove_case(GwDocument *self);
void gw_document_adopt_cases(GwDocument *self, const GwScenario *other);

void gw_document_undo(GwDocument *self);
void gw_document_redo(GwDocument *self);
