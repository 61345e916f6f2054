/* Navigation 2 (JOI Spring Camp 2021): Anna writes flags, and Bruno finds her party from nine of them. */
#pragma once

#include "core/model/statement.h"
#include "core/problems/navigation/island.h"

extern const GwProblem gw_navigation;

extern const struct GwNarrator gw_navigation_narrator;
extern const struct GwTrials gw_navigation_trials;
extern const struct GwRunner gw_navigation_runner;

extern const GwBlock gw_navigation_statement[];

void gw_navigation_pack(GwPackage *package);
