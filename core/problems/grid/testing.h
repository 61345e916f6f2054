/* Trying a problem on its own samples and inputs, for whoever writes its file. */
#pragma once

#include "core/model/problem.h"

/* Appends a line for each thing that was tried, and stops at the first that fails. */
gboolean gw_problem_test(const GwProblem *problem, GString *out);

/* Whether a sample, from 1, is legal and has the answer that the problem gives it. */
gboolean gw_problem_test_sample(const GwProblem *problem, int number, GError **error);
