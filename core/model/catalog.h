/* A list of problems. Shared code is handed one, and so never names a problem itself. */
#pragma once

#include "core/model/problem.h"

enum { GW_MAX_PROBLEMS = 4 };

typedef struct {
    const GwProblem *problems[GW_MAX_PROBLEMS];
    int count;
} GwCatalog;

int gw_catalog_index(const GwCatalog *catalog, const GwProblem *problem);

/* The problem with this id, or NULL. */
const GwProblem *gw_catalog_find(const GwCatalog *catalog, const char *id);

/* The ids, joined by '|'. */
GwPhrase gw_catalog_ids(const GwCatalog *catalog);
