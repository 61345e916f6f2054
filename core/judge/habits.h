/* Inside a check: failures that come from how a program was written at home, and that no input explains. */
#pragma once

#include "core/judge/check.h"

/* Looks for one behind the report's failure. It then gives advice, and takes the input away if that is
 * innocent. */
void gw_blame_habits(const GwCheck *check, const GwTerms *terms, GwReport *report);

void gw_blame_stack(GwReport *report, GwSourceLine place);
