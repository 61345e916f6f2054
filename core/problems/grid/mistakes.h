/* The mistakes that any grid search invites, as changes to the calls that a file makes. */
#pragma once

#include "core/problems/grid/evaluation.h"

enum { GW_GRID_MISTAKES = 14, GW_GRID_SLIPS = 25 };

/* Their variants run up to GW_GRID_SLIPS. Those after that are the file's own mistakes. */
extern const GwMistake gw_grid_mistakes[GW_GRID_MISTAKES];

/* Of int: the variants that could make a difference, to judge by the calls that were made. */
GArray *gw_grid_list_slips(const GwEvaluation *evaluation);

gboolean gw_grid_imitate(const GwScenario *scenario, int variant, GString *out);
