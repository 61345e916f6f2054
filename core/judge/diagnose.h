/* Inside a check: whether a wrong program's outputs are those of a known mistake. */
#pragma once

#include "core/judge/check.h"

/* NULL unless it matches one on every input that is tried, and that is wrong on several of them. */
const GwMistake *gw_diagnose(const GwCheck *check, const GwTerms *terms, GwEffort effort,
                             const GwOutcome *failure);
