#include "core/run/temp-folder.h"

#include <errno.h>
#include <glib/gstdio.h>

#include "core/base/error.h"
#include "core/base/paths.h"
#include "core/base/text.h"

GwTempFolder *gw_temp_folder_new(const char *parent, GError **error)
{
    g_autofree char *folder = gw_path_absolute(parent != NULL ? parent : g_get_tmp_dir());
    g_autofree char *path = g_build_filename(folder, "gridwalk-check-XXXXXX", NULL);
    if (g_mkdtemp(path) != NULL)
        return g_steal_pointer(&path);
    gw_fail_errno(error, errno, _("A temporary folder cannot be made"));
    return NULL;
}

/* A link is unlinked and never followed, so nothing outside the folder is touched. */
static void remove_tree(const char *path)
{
    if (g_unlink(path) == 0)
        return;
    if (!g_file_test(path, G_FILE_TEST_IS_SYMLINK)) {
        g_chmod(path, 0700);
        g_autoptr(GDir) listing = g_dir_open(path, 0, NULL);
        for (const char *name = NULL; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
            g_autofree char *inner = g_build_filename(path, name, NULL);
            remove_tree(inner);
        }
    }
    g_rmdir(path);
}

void gw_temp_folder_free(GwTempFolder *folder)
{
    remove_tree(folder);
    g_free(folder);
}

char *gw_temp_folder_write(const GwTempFolder *folder, const char *name, gconstpointer data, gssize size,
                           GError **error)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return g_file_set_contents_full(path, data, size, G_FILE_SET_CONTENTS_NONE, 0600, error)
               ? g_steal_pointer(&path)
               : NULL;
}
