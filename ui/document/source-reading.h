/* Telling code from an input, and making a source file of it. */
#pragma once

#include "core/model/catalog.h"
#include "ui/document/source-file.h"

typedef struct {
    char *text; /* NULL if the bytes are no code */
    GwEncoding encoding;
    const char *extension; /* for one that has no file */
} GwCode;

/* On any thread. `path` is NULL for pasted text. An error is about code that cannot be opened. */
GwCode gw_code_read(GBytes *bytes, const char *path, GError **error);

/* It belongs to the problem whose parts it holds, if there is one, and else to `problem`, which may be NULL.
 */
GwSourceFile *gw_code_open(const GwCode *code, const GwCatalog *catalog, const GwProblem *problem);

/* The paths, and after a lone one those beside it that hold the other parts of its program. */
GStrv gw_code_with_partners(const char *const *paths, const GwCatalog *catalog);
