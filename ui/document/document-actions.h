/*
 * What can be done to a document, as the actions "doc.…". Buttons, menus and keys all go through them.
 *
 * These have a state, which is the document's own: "tool", "focus" and "setting-N" are numbers, and "snap",
 * "fills" and "layer-N" are on or off.
 */
#pragma once

#include "ui/document/document.h"

#define GW_TYPE_DOCUMENT_ACTIONS (gw_document_actions_get_type())
G_DECLARE_FINAL_TYPE(GwDocumentActions, gw_document_actions, GW, DOCUMENT_ACTIONS, GSimpleActionGroup)

GwDocumentActions *gw_document_actions_new(GwDocument *document);

/* Disables them all, while the document is out of sight. */
void gw_document_actions_set_locked(GwDocumentActions *self, gboolean locked);
