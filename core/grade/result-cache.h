/*
 * Results from earlier gradings, in the user's cache folder. A result is found by a digest of all that it
 * depends on, so one that is out of date is never found. Nothing here can fail: it is then only slower.
 */
#pragma once

#include "core/grade/row.h"

/* A digest of all but the submission: the problem, the options, Gridwalk itself and the compilers. */
char *gw_result_cache_setting(const GwCheck *check);

/* A row with only a result and a board, or NULL. */
GwGradeRow *gw_result_cache_find(const GwProblem *problem, const char *key);
void gw_result_cache_keep(const GwGradeRow *result, const char *key);

/* Removes the results that are more than a month old. */
void gw_result_cache_trim(void);
