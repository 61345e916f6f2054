/* A list of problems. Shared code is handed one, and so never names a problem itself. */
#pragma once

#include "core/model/problem.h"

typedef struct GwCatalog GwCatalog;

/* The problems that files describe. Each is read when it is first wanted, on any thread, and is never freed.
 */
typedef struct {
    /* NULL with no error if there is none of that id. */
    const GwProblem *(*find)(const GwCatalog *catalog, const char *id, GError **error);
    /* From now on, its id finds it. A file that has not changed gives the same problem again. */
    const GwProblem *(*open)(const GwCatalog *catalog, const char *path, GError **error);
    void (*list)(const GwCatalog *catalog, GPtrArray *problems, GPtrArray *faults);
} GwShelf;

struct GwCatalog {
    const GwProblem *const *problems; /* those written in C */
    int count;
    const GwProblem *simplest; /* for a first start; may be NULL */
    const GwShelf *shelf;      /* may be NULL */
};

/* Among those written in C; -1 for any other. */
int gw_catalog_index(const GwCatalog *catalog, const GwProblem *problem);

/* The problem with this id, or NULL. The error is set only if its file is faulty. */
const GwProblem *gw_catalog_find(const GwCatalog *catalog, const char *id, GError **error);

/* What a user means by --problem: an id, a number on Baekjoon, or the path of a problem file. */
const GwProblem *gw_catalog_choose(const GwCatalog *catalog, const char *name, GError **error);

/* Every problem, which reads all the files. `faults` may be NULL, or gets a sentence for each faulty one. */
GPtrArray *gw_catalog_list(const GwCatalog *catalog, GPtrArray *faults);

/* Their ids, joined by '|'; interned. */
const char *gw_catalog_ids(const GwCatalog *catalog);
