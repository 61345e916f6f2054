/* The sources in what one student handed in, and the programs that they make. */
#pragma once

#include "core/source/snapshot.h"

enum { GW_DEEPEST_FOLDER = 12, GW_MOST_SEEN_FILES = 5000 };

/* And no link to one. */
gboolean gw_is_real_folder(const char *path);

/* The paths in a folder, but for litter, in the order of their bytes. Empty if it cannot be read. */
GPtrArray *gw_folder_list(const char *folder);

/* Whether a file of this name could be a source, or come along with one. */
gboolean gw_name_may_be_code(const char *name);

/* Searches a file or a folder, passing over the paths in `left_out`, which may be NULL. The submission is
 * kept to its own files. The error says why there is nothing to judge. */
gboolean gw_sources_find(const char *path, char *const *left_out, GwSubmission *submission, GError **error);

typedef struct {
    char *path;
    char *essence; /* its code, without comments or empty lines */
} GwFoundProgram;

/* Of GwFoundProgram: the whole programs there, which start and read input. A file that matches one of a
 * problem's `parts` is only that. */
GArray *gw_sources_find_programs(const char *path, const char *const *parts);
