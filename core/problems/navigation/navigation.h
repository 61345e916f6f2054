/* Navigation 2 (JOI Spring Camp 2021): Anna writes flags, and Bruno finds her party from nine of them. */
#pragma once

#include "core/model/problem.h"
#include "core/model/statement.h"

enum { GW_ROLE_CANDIDATE, GW_ROLE_BRUNO };
enum { GW_SETTING_STRATEGY };
enum { GW_LAYER_WALK, GW_LAYER_SLOTS, GW_LAYER_NEAR, GW_LAYER_ARROWS, GW_LAYER_READINGS };

extern const GwProblem gw_navigation;

extern const struct GwSolver gw_navigation_solver;
extern const struct GwNarrator gw_navigation_narrator;
extern const struct GwTrials gw_navigation_trials;
extern const struct GwRunner gw_navigation_runner;

extern const GwBlock gw_navigation_statement[];

void gw_navigation_pack(GwPackage *package);
