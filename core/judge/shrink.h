/* Inside a check: shrinking the input that the program fails, by running it on the smaller ones. */
#pragma once

#include "core/judge/check.h"

void gw_shrink(const GwCheck *check, const GwTerms *terms, GwEffort effort, GwOutcome *failure);
