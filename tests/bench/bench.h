/* What the benchmarks share. They print figures beside their aims, and fail only if an answer is wrong. */
#pragma once

#include "tests/support/support.h"

/* Sorts the samples. */
double median(GArray *samples);
GArray *samples_new(void);
double milliseconds_since(gint64 start);

typedef struct {
    double milliseconds;
    int memory_mib;
    double cpu_milliseconds;
} Cost;

/* Runs a command once, with files for its input and output. It must succeed. */
Cost time_process(const char *const *command, const char *input, const char *output);

/* Runs two commands in turn, and gives the median of each. Their outputs are left in "first" and "second". */
void race(const char *const *first, const char *const *second, const char *input, int rounds,
          double *milliseconds);

const char *verdict_on(gboolean reached);

/* The largest case of a problem: the contest's, or with `at_limits` Gridwalk's own. */
GwScenario *largest_scenario(const GwProblem *problem, gboolean at_limits);
