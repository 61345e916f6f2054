/*
 * Everything that shows one document: the toolbar, the board, the status line, playback and the side panel.
 * Focusing it focuses the board. "view.cover" and "view.uncover" show its problem's game in place of all
 * that.
 */
#pragma once

#include "ui/board/canvas.h"
#include "ui/board/playback-bar.h"
#include "ui/panel/panel.h"

#define GW_TYPE_DOCUMENT_VIEW (gw_document_view_get_type())
G_DECLARE_FINAL_TYPE(GwDocumentView, gw_document_view, GW, DOCUMENT_VIEW, GwPane)

GwCanvas *gw_document_view_canvas(GwDocumentView *self);

GActionGroup *gw_document_view_actions(GwDocumentView *self);

/* Does nothing while it is covered. */
void gw_document_view_play(GwDocumentView *self, GwPlaybackCommand command);

/* Large labels, and nothing but the board and playback. */
void gw_document_view_set_presenting(GwDocumentView *self, gboolean presenting);

/* Whether it holds nothing of the user's, so that the next document may take its place. */
gboolean gw_document_view_is_spare(GwDocumentView *self);
