/* Keeps a sweep of what is in view on a document that shows one, and fills it in as it goes. */
#pragma once

#include "ui/document/document.h"
#include "ui/program/solution.h"

#define GW_TYPE_SWEEPER (gw_sweeper_get_type())
G_DECLARE_FINAL_TYPE(GwSweeper, gw_sweeper, GW, SWEEPER, GObject)

GwSweeper *gw_sweeper_new(GwSolution *solution);

/* Starts afresh, even for the same document. Takes NULL. */
void gw_sweeper_set_document(GwSweeper *self, GwDocument *document);

/* For the board: what it shows of the case. */
void gw_sweeper_note_view(GwDocument *document, GwRegion region);

/* Before the answer of a run on the board is set. */
void gw_sweeper_note_run(GwSweeper *self, GwVerdict verdict);
