/* Programs that read a problem's input, made from its fields: the starters, and a package's validator. */
#pragma once

#include "core/problems/grid/grid.h"

char *gw_grid_fill_in(const GwProblem *problem, const char *template);
void gw_grid_pack(GwPackage *package);
