#include "core/base/paths.h"

#include <glib/gstdio.h>
#include <unistd.h>

enum { MOST_LINKS = 40 };

char *gw_path_absolute(const char *path)
{
    g_autofree char *here = g_get_current_dir();
    g_autofree char *whole = g_build_filename(g_path_is_absolute(path) ? "/" : here, path, "/", NULL);
    const char *last_up = g_strrstr(whole, "/../");
    if (last_up == NULL)
        return g_canonicalize_filename(whole, NULL);

    /* Only so far is resolved, so that the rest keeps the names that the user knows. */
    g_autofree char *start = g_strndup(whole, (gsize)(last_up - whole) + strlen("/.."));
    g_autofree char *real = realpath(start, NULL);
    g_autofree char *mended = real != NULL ? g_build_filename(real, whole + strlen(start), NULL) : NULL;
    return mended != NULL ? g_canonicalize_filename(mended, NULL) : g_strndup(whole, strlen(whole) - 1);
}

/* The process whose descriptor a name in /proc/…/fd is, or 0. */
static long owner_of(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *real = realpath(folder, NULL);
    return real != NULL && g_str_has_prefix(real, "/proc/") && g_str_has_suffix(real, "/fd")
               ? strtol(real + strlen("/proc/"), NULL, 10)
               : 0;
}

char *gw_path_follow(const char *path)
{
    char *target = g_strdup(path);
    for (int i = 0; i < MOST_LINKS; i++) {
        g_autofree char *link = g_file_read_link(target, NULL);
        if (link == NULL || owner_of(target) != 0)
            break;
        g_autofree char *folder = g_path_get_dirname(target);
        g_free(target);
        target = g_path_is_absolute(link) ? g_steal_pointer(&link) : g_build_filename(folder, link, NULL);
    }
    return target;
}

gboolean gw_path_is_descriptor(const char *path)
{
    g_autofree char *target = gw_path_follow(path);
    return g_str_equal(path, "-") || owner_of(target) != 0;
}

int gw_path_descriptor(const char *path)
{
    if (g_str_equal(path, "-"))
        return STDOUT_FILENO;
    g_autofree char *target = gw_path_follow(path);
    g_autofree char *name = g_path_get_basename(target);
    gint64 number = -1;
    return owner_of(target) == getpid() && g_ascii_string_to_signed(name, 10, 0, G_MAXINT, &number, NULL)
               ? (int)number
               : -1;
}

gboolean gw_path_replaces(const char *out, const char *in)
{
    GStatBuf written;
    GStatBuf read;
    return !gw_path_is_descriptor(out) && g_stat(out, &written) == 0 && S_ISREG(written.st_mode) &&
           (g_str_equal(in, "-") ? fstat(STDIN_FILENO, &read) : g_stat(in, &read)) == 0 &&
           written.st_dev == read.st_dev && written.st_ino == read.st_ino;
}

gboolean gw_path_is_within(const char *path, const char *folder)
{
    g_autofree char *inner = realpath(path, NULL);
    g_autofree char *outer = realpath(folder, NULL);
    if (inner == NULL || outer == NULL || !g_str_has_prefix(inner, outer))
        return FALSE;
    return inner[strlen(outer)] == '\0' || inner[strlen(outer)] == '/' || outer[1] == '\0';
}

gsize gw_paths_shared_length(char *const *paths)
{
    gsize length = strlen(paths[0]);
    for (char *const *path = paths; *path != NULL; path++)
        while (length > 0 && (paths[0][length - 1] != '/' || strncmp(*path, paths[0], length) != 0))
            length--;
    return length;
}
