/* The user's own title and notes for a document. */
#pragma once

#include "ui/board/pane.h"

#define GW_TYPE_NOTES_PANE (gw_notes_pane_get_type())
G_DECLARE_FINAL_TYPE(GwNotesPane, gw_notes_pane, GW, NOTES_PANE, GwPane)
