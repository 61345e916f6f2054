/* A plain solution of each of the problems that come as files, written from the contests' rules,
 * and the mistakes that learners make in it. */
#pragma once

#include "tests/support/learner.h"

typedef struct {
    const char *id;
    Program program;
    const char *slips; /* separated by commas */
} PlainSolution;

enum { N_PLAIN_SOLUTIONS = 14 };
extern const PlainSolution plain_solutions[N_PLAIN_SOLUTIONS];
