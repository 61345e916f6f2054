/* The problem files: those that are built in, those in the user's folder, and any that were opened by path.
 */
#pragma once

#include "core/model/catalog.h"

#define GW_PROBLEM_SUFFIX ".lua"

extern const GwShelf gw_problem_files;

/* The user's folder of problems, which need not exist. */
char *gw_problem_folder(void);
gboolean gw_problem_folder_holds(const char *path);

/* The id that a file of this name has. */
char *gw_problem_id_for(const char *path);

/* Whether a new problem may have this id. */
gboolean gw_problem_id_check(const GwCatalog *catalog, const char *id, GError **error);

/* A problem file to start from. */
char *gw_problem_template(const char *id);
