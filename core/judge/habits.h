/* Inside a check: failures that come from how a program was written at home, and that no input explains. */
#pragma once

#include "core/judge/check.h"

/* Looks for one behind the report's failure. It then gives advice, and takes the input away if that is
 * innocent. */
void gw_blame_habits(const GwCheck *check, const GwTerms *terms, GwReport *report);

/* `place` may be NULL. */
void gw_blame_stack(GwReport *report, const char *place);

/* The first place in the user's own files that a stack trace names, or the last; NULL if none. */
char *gw_find_traced_place(const GwSnapshot *snapshot, const char *trace, gboolean last);
