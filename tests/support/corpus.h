/* The right programs of tests/cases/corpus, each with its mistakes planted one at a time. */
#pragma once

#include "core/judge/check.h"
#include "tests/support/support.h"

/* These last as long as the process. */
typedef struct {
    const char *name; /* "python/knight-deque.py:3", with the mistake's number */
    const char *kind;
    const GwProblem *problem;
    const char *file, *text;
    int line;         /* that was changed */
    const char *also; /* others that a teacher would accept, with commas between them */
} Planted;

/* Of Planted: those whose names match a regular expression. */
GArray *planted_mistakes(const char *pattern);

/* A mending line is neither the planted one nor listed, but a change to it passes every input. */
typedef enum { NAMED_PLANTED, NAMED_ALSO, NAMED_MENDING, NAMED_WRONG, NAMED_NONE, N_NAMED } Named;

typedef struct {
    Named named;
    const char *said;
    double milliseconds; /* from the verdict to the line */
} Located;

/* Checks the program, which must be wrong, and looks for its line. */
Located locate_planted(const Planted *planted);

/* A program's file name starts with its problem's id. */
const GwProblem *problem_of_program(const char *file);
