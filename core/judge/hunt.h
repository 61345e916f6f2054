/* Inside a check: running the built program on input after input until one fails. */
#pragma once

#include "core/judge/check.h"

/* Fills in the report's outcome and tallies. Of several inputs that fail, the earliest is reported. */
gboolean gw_hunt(const GwCheck *check, const GwTerms *terms, int budget_ms, GwReport *report, GError **error);
