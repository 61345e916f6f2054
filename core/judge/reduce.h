/* Inside a check: shrinking the input that the program fails, by running it on the smaller ones. */
#pragma once

#include "core/judge/check.h"

void gw_reduce(const GwCheck *check, const GwTerms *terms, int budget_ms, GwOutcome *failure);
