/* Everything that shows one document: the toolbar, the board, playback, the status line and the side panel.
 */
#pragma once

#include "ui/board/canvas.h"

#define GW_TYPE_DOCUMENT_VIEW (gw_document_view_get_type())
G_DECLARE_FINAL_TYPE(GwDocumentView, gw_document_view, GW, DOCUMENT_VIEW, GtkBox)

GwDocumentView *gw_document_view_new(GwDocument *document);

GwDocument *gw_document_view_document(GwDocumentView *self);
GwCanvas *gw_document_view_canvas(GwDocumentView *self);
GtkWidget *gw_document_view_playback_bar(GwDocumentView *self);
GtkWidget *gw_document_view_panel(GwDocumentView *self);

/* Large labels, and nothing but the board and playback. */
void gw_document_view_set_presenting(GwDocumentView *self, gboolean presenting);

/* Shows another widget in place of all that, until it is uncovered. */
void gw_document_view_cover(GwDocumentView *self, GtkWidget *cover);
void gw_document_view_uncover(GwDocumentView *self);
gboolean gw_document_view_is_covered(GwDocumentView *self);

void gw_document_view_focus(GwDocumentView *self);
