/* Beside a counterexample: what the user's program did on it, and the buttons to run it again. */
#pragma once

#include "core/judge/check.h"
#include "ui/dialogs/check-dialog.h"

/* Opens a failure as a document of its own. */
void gw_program_pane_open(GwWindow *window, GwCheckDialog *dialog, const GwReport *report);

/* Shows a later run on such a document, which held `input` when the run began. */
void gw_program_pane_update(GwDocument *document, const GwScenario *input, const GwReport *report);
