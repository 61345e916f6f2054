/* Inside a check: running the program's sanitized twin, to find what is undefined in it. No verdict depends
 * on this. */
#pragma once

#include "core/judge/check.h"

/* On the failing input, or after a pass on the fixed kinds. What it finds is a warning in the report. */
void gw_sanitize(const GwCheck *check, const GwTerms *terms, gboolean is_awaited, GwReport *report);
