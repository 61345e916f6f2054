/* Everything that shows one document: the toolbar, the board, playback, the status line and the side panel.
 */
#pragma once

#include "ui/board/canvas.h"

#define GW_TYPE_EDITOR (gw_editor_get_type())
G_DECLARE_FINAL_TYPE(GwEditor, gw_editor, GW, EDITOR, GtkBox)

GwEditor *gw_editor_new(GwDocument *document);

GwDocument *gw_editor_document(GwEditor *self);
GwCanvas *gw_editor_canvas(GwEditor *self);
GtkWidget *gw_editor_playback_bar(GwEditor *self);
GtkWidget *gw_editor_panel(GwEditor *self);

/* Large labels, and nothing but the board and playback. */
void gw_editor_set_presenting(GwEditor *self, gboolean presenting);

/* Shows another widget in place of all that, until it is uncovered. */
void gw_editor_cover(GwEditor *self, GtkWidget *cover);
void gw_editor_uncover(GwEditor *self);
gboolean gw_editor_is_covered(GwEditor *self);

void gw_editor_focus(GwEditor *self);
