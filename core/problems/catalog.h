/* The problems that Gridwalk knows: the one place in the core that names them. */
#pragma once

#include "core/model/problem.h"

enum { GW_N_PROBLEMS = 3 };

const GwProblem *gw_catalog_get(int index);
int gw_catalog_index(const GwProblem *problem);

/* The problem with this id, or NULL. */
const GwProblem *gw_catalog_find(const char *id);

/* The ids, joined by '|'. */
GwPhrase gw_catalog_ids(void);
