/* From a problem file's text to its problem. */
#pragma once

#include "core/problems/grid/grid.h"

enum { GW_LARGEST_PROBLEM_FILE = 1 << 20 };

/* `path` is NULL for one that is built in. The source is valid UTF-8. A fault is "FILE:LINE: cause". */
GwGridProblem *gw_grid_problem_load(const char *id, const char *path, const char *source, GError **error);

/* Only for one that nothing has been handed. */
void gw_grid_problem_free(GwGridProblem *problem);
