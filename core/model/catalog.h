/* A list of problems. Shared code is handed one, and so never names a problem itself. */
#pragma once

#include "core/model/problem.h"

typedef struct {
    const GwProblem *const *problems;
    int count;
    const GwProblem *simplest; /* for a first start; may be NULL */
} GwCatalog;

int gw_catalog_index(const GwCatalog *catalog, const GwProblem *problem);

/* The problem with this id, or NULL. */
const GwProblem *gw_catalog_find(const GwCatalog *catalog, const char *id);

/* The ids, joined by '|'; interned. */
const char *gw_catalog_ids(const GwCatalog *catalog);
