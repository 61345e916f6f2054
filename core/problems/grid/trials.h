/* A problem file's inputs for finding mistakes, which all follow from its description. */
#pragma once

#include "core/problems/grid/grid.h"

/* The file's own kinds have their names and variants, and its own mistakes their words. */
void gw_grid_set_up_trials(GwGridProblem *problem, const GwKind *own_kinds, const GwMistake *own_mistakes);

void gw_grid_scatter(GwCase *test_case, GRand *random);
