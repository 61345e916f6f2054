/* Who handed in what: each file of a folder, or each folder in it, is one submission. */
#pragma once

#include "core/source/snapshot.h"

enum { GW_LARGEST_CLASS = 2000 };

/* The paths of the submissions, in the order of their names. What desktops leave about is none, and nor are
 * the paths in `ignored`, which may be NULL. */
GPtrArray *gw_roster_list(const char *folder, const char *const *ignored, GError **error);

/* As valid, composed UTF-8 on one line, whichever system named it. */
char *gw_roster_name(const char *path);

/* Finds the sources, and keeps the submission to its own files. The error says why nothing is judged. */
gboolean gw_roster_find_sources(const char *path, GwSubmission *submission, GError **error);
