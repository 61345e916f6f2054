/* Inside a check that marks: running the program on every fixed input, past any failure. */
#pragma once

#include "core/judge/check.h"

/* As gw_hunt(). What is run and what is left out depends on the verdicts alone, never on the clock. */
gboolean gw_exam(const GwCheck *check, const GwTerms *terms, GwReport *report, GError **error);
