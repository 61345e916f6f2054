/* What a path really names. */
#pragma once

#include <glib.h>

/* An absolute path to the same file. After a symbolic link, ".." is the parent of where that leads. */
char *gw_path_absolute(const char *path);

/* Where a chain of symbolic links ends, even at a file that does not exist yet; or its first link that is a
 * descriptor. */
char *gw_path_follow(const char *path);

/* Whether it stands for an open descriptor, as "-" and /dev/stdout do, and not for a file. */
gboolean gw_path_is_descriptor(const char *path);

/* The number of that descriptor if it is this process's own, or else -1. "-" is standard output. */
int gw_path_descriptor(const char *path);

/* Whether a write to `out` would replace the file that `in` is read from, by whatever names. */
gboolean gw_path_replaces(const char *out, const char *in);

/* Whether a path that exists is this folder or lies in it, once all links are followed. */
gboolean gw_path_is_within(const char *path, const char *folder);

/* The length of the folder that they are all in, with its last slash. */
gsize gw_paths_shared_length(char *const *paths);
