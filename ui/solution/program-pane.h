/* Beside a counterexample: what one program did on it, and the buttons to run that same program again. */
#pragma once

#include "ui/board/pane.h"
#include "ui/document/solution.h"

#define GW_TYPE_PROGRAM_PANE (gw_program_pane_get_type())
G_DECLARE_FINAL_TYPE(GwProgramPane, gw_program_pane, GW, PROGRAM_PANE, GwPane)

/* The document holds the input that the finding's program failed on. */
GtkWidget *gw_program_pane_new(GwDocument *document, GwSolution *solution, const GwFinding *finding);
