/* Telling code from an input, and making a source file of it. */
#pragma once

#include "core/model/catalog.h"
#include "ui/program/source-file.h"

/* On any thread. `path` is NULL for pasted text, and `charset` may be NULL. An error is about code that
 * cannot be opened. */
gboolean gw_bytes_hold_code(GBytes *bytes, const char *path, const char *charset, GError **error);

/*
 * For bytes that do. The source belongs to the problem whose parts it holds, if there is one, and else to
 * `problem`, which may be NULL. `is_whole` gets whether it is all of the text, and not just the program out
 * of a post.
 */
GwSourceFile *gw_code_open(GBytes *bytes, const char *path, const char *charset, const GwProblem *problem,
                           gboolean *is_whole, GError **error);

/* Lua is a language for solutions too. A problem file is in the folder of problems, or returns a table. */
gboolean gw_bytes_hold_problem(GBytes *bytes, const char *path);

GwSourceFile *gw_problem_file_open(const char *path, GError **error);

/* The paths, and after a lone one those beside it that hold the other parts of its program. */
GStrv gw_code_with_partners(const char *const *paths, const GwCatalog *catalog);
