/* Trying a problem on its own samples and inputs, for whoever writes its file. */
#pragma once

#include "core/model/problem.h"

/* Appends a line for each thing that was tried, and stops at the first that fails. */
gboolean gw_problem_test(const GwProblem *problem, GString *out);
