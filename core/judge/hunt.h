/* Inside a check: running the built program on one input, and on many at once until one fails. */
#pragma once

#include "core/judge/check.h"

/* One run, in a fresh folder. */
gboolean gw_try_input(const GwProgram *program, const GwScenario *input, const GwCancel *cancel,
                      GwOutcome *outcome, GError **error);

/* Fills in the report's outcome and tallies. Of several inputs that fail, the earliest is reported, whichever
 * ends first. */
gboolean gw_hunt(const GwCheck *check, const GwProgram *program, int budget_ms, GwReport *report,
                 GError **error);

void gw_check_progress(const GwCheck *check, GwCheckProgress progress);
