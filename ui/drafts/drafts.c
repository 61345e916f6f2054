#include "ui/drafts/drafts.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/formats/native.h"

#define DAMAGED_SUFFIX ".damaged"

struct GwDraftFolder {
    char *path; /* NULL while there is none */
    int lock;
};

static char *root_path(void)
{
    return g_build_filename(g_get_user_state_dir(), "gridwalk", "unsaved", NULL);
}

static GPtrArray *list_files(const char *folder, const char *suffix)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name = NULL; listing != NULL && (name = g_dir_read_name(listing)) != NULL;)
        if (g_str_has_suffix(name, suffix))
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    return paths;
}

static GPtrArray *list_drafts(const char *folder)
{
    GPtrArray *paths = list_files(folder, GW_NATIVE_SUFFIX);
    g_ptr_array_extend_and_steal(paths, list_files(folder, GW_SOURCE_DRAFT_SUFFIX));
    g_ptr_array_extend_and_steal(paths, list_files(folder, GW_GRADES_SUFFIX));
    return paths;
}

static gboolean lock_folder(GwDraftFolder *folder, const char *path, int how)
{
    const int lock = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock < 0)
        return FALSE;
    if (flock(lock, how) != 0) {
        close(lock);
        return FALSE;
    }
    *folder = (GwDraftFolder){g_strdup(path), lock};
    return TRUE;
}

static void unlock_folder(GwDraftFolder *folder)
{
    if (folder->path != NULL)
        close(folder->lock);
    g_clear_pointer(&folder->path, g_free);
}

/* Sets errno if it fails. */
static gboolean make_folder(GwDraftFolder *folder)
{
    if (folder->path != NULL && g_file_test(folder->path, G_FILE_TEST_IS_DIR))
        return TRUE;
    unlock_folder(folder);
    g_autofree char *root = root_path();
    g_autofree char *path = g_build_filename(root, "XXXXXX", NULL);
    return g_mkdir_with_parents(root, 0700) == 0 && g_mkdtemp(path) != NULL &&
           lock_folder(folder, path, LOCK_EX);
}

static void delete_folder(GwDraftFolder *folder)
{
    if (folder->path == NULL)
        return;
    g_autoptr(GPtrArray) paths = list_files(folder->path, "");
    for (guint i = 0; i < paths->len; i++)
        if (!g_str_has_suffix(paths->pdata[i], DAMAGED_SUFFIX))
            g_unlink(paths->pdata[i]);
    g_rmdir(folder->path);
    unlock_folder(folder);
}

GwDraftFolder *gw_draft_folder_new(void)
{
    return g_new0(GwDraftFolder, 1);
}

void gw_draft_folder_free(GwDraftFolder *folder)
{
    unlock_folder(folder);
    g_free(folder);
}

gboolean gw_draft_folder_write(GwDraftFolder *folder, const GPtrArray *drafts, GError **error)
{
    if (drafts->len == 0) {
        delete_folder(folder);
        return TRUE;
    }
    if (!make_folder(folder))
        return gw_fail_errno(error, errno, _("cannot be written"));
    g_autoptr(GPtrArray) old = list_drafts(folder->path);
    for (guint i = 0; i < drafts->len; i++) {
        const GwDraft *draft = drafts->pdata[i];
        g_autofree char *path =
            g_strdup_printf("%s/%u%s", folder->path, draft->number, gw_draft_suffix(draft));
        g_autoptr(GBytes) content = gw_draft_write(draft);
        if (!gw_file_write(path, content, NULL, error))
            return FALSE;
        guint index = 0;
        if (g_ptr_array_find_with_equal_func(old, path, g_str_equal, &index))
            g_ptr_array_remove_index_fast(old, index);
    }
    for (guint i = 0; i < old->len; i++)
        g_unlink(old->pdata[i]);
    return TRUE;
}

/* In a folder of its own, it is an orphan again at the next start. */
static gboolean keep_for_later(const char *path)
{
    GwDraftFolder folder = {0};
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *kept = make_folder(&folder) ? g_build_filename(folder.path, name, NULL) : NULL;
    const gboolean is_kept = kept != NULL && g_rename(path, kept) == 0;
    unlock_folder(&folder);
    return is_kept;
}

/* A folder with a file that can be neither read nor set aside is left alone, so that nothing deletes that. */
static gboolean read_folder(GwOrphans *orphans, const GwDraftFolder *folder)
{
    g_autoptr(GPtrArray) paths = list_drafts(folder->path);
    gboolean all_known = TRUE;
    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        g_autoptr(GBytes) bytes = gw_file_read(path, NULL, NULL);
        char *awaited = NULL;
        GwDraft *draft = bytes != NULL ? gw_draft_read(path, bytes, &awaited) : NULL;
        if (awaited != NULL) {
            g_free(orphans->awaited);
            orphans->awaited = awaited;
            all_known &= keep_for_later(path);
            continue;
        }
        if (draft != NULL) {
            g_ptr_array_add(orphans->drafts, draft);
            continue;
        }
        g_autofree char *aside = g_strconcat(path, DAMAGED_SUFFIX, NULL);
        const gboolean moved = g_rename(path, aside) == 0;
        g_ptr_array_add(orphans->damaged, g_strdup(moved ? aside : path));
        all_known &= moved;
    }
    return all_known;
}

GwOrphans *gw_orphans_find(void)
{
    GwOrphans *orphans = g_new(GwOrphans, 1);
    *orphans = (GwOrphans){gw_drafts_new(), g_ptr_array_new_with_free_func(g_free), NULL,
                           g_ptr_array_new_with_free_func((GDestroyNotify)gw_draft_folder_free)};
    g_autofree char *root = root_path();
    g_autoptr(GPtrArray) paths = list_files(root, "");
    for (guint i = 0; i < paths->len; i++) {
        /* A folder with no draft yet may belong to a Gridwalk that is just about to lock it. */
        g_autoptr(GPtrArray) drafts = list_drafts(paths->pdata[i]);
        GwDraftFolder *folder = gw_draft_folder_new();
        if (drafts->len > 0 && lock_folder(folder, paths->pdata[i], LOCK_EX | LOCK_NB) &&
            read_folder(orphans, folder))
            g_ptr_array_add(orphans->folders, folder);
        else
            gw_draft_folder_free(folder);
    }
    return orphans;
}

void gw_orphans_free(GwOrphans *orphans)
{
    g_ptr_array_unref(orphans->drafts);
    g_ptr_array_unref(orphans->damaged);
    g_free(orphans->awaited);
    g_ptr_array_unref(orphans->folders);
    g_free(orphans);
}

void gw_orphans_delete(GwOrphans *orphans)
{
    for (guint i = 0; i < orphans->folders->len; i++)
        delete_folder(orphans->folders->pdata[i]);
    gw_orphans_free(orphans);
}
