#include "ui/document/drafts.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/formats/native.h"
#include "core/problems/catalog.h"

/* A draft is a plain .gridwalk file. Its first line, a comment, says where the work belongs. */
#define HEADING_TYPE "(sayus)"

struct GwDraftFolder {
    char *path;
    int lock;
};

static guint number_of(GwDocument *document)
{
    static guint last_number;
    if (g_object_get_data(G_OBJECT(document), "draft-number") == NULL)
        g_object_set_data(G_OBJECT(document), "draft-number", GUINT_TO_POINTER(++last_number));
    return GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(document), "draft-number"));
}

GwDraft *gw_draft_new(GwDocument *document)
{
    const GwOrigin *origin = gw_document_origin(document);
    GwDraft *draft = g_new(GwDraft, 1);
    *draft = (GwDraft){number_of(document),
                       g_strdup(gw_document_name(document)),
                       {g_strdup(origin->path), origin->format, g_strdup(origin->digest)},
                       gw_scenario_copy(gw_document_scenario(document))};
    return draft;
}

void gw_draft_free(GwDraft *draft)
{
    g_free(draft->name);
    g_free(draft->origin.path);
    g_free(draft->origin.digest);
    gw_scenario_free(draft->scenario);
    g_free(draft);
}

GwDocument *gw_draft_open(const GwDraft *draft)
{
    GwDocument *document = gw_document_new(gw_scenario_copy(draft->scenario), draft->name);
    if (draft->origin.path != NULL && g_path_is_absolute(draft->origin.path))
        gw_document_set_origin(document, &draft->origin);
    gw_document_mark_saved(document, GW_NEVER_SAVED);
    return document;
}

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

static GwDraftFolder *lock_folder(const char *path, int how)
{
    const int lock = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock < 0)
        return NULL;
    if (flock(lock, how) != 0) {
        close(lock);
        return NULL;
    }
    GwDraftFolder *folder = g_new(GwDraftFolder, 1);
    *folder = (GwDraftFolder){g_strdup(path), lock};
    return folder;
}

GwDraftFolder *gw_draft_folder_create(GError **error)
{
    g_autofree char *root = root_path();
    g_autofree char *path = g_build_filename(root, "XXXXXX", NULL);
    GwDraftFolder *folder =
        g_mkdir_with_parents(root, 0700) == 0 && g_mkdtemp(path) != NULL ? lock_folder(path, LOCK_EX) : NULL;
    if (folder == NULL)
        gw_fail_errno(error, errno, _("cannot be written"));
    return folder;
}

GPtrArray *gw_draft_folders_lock_orphans(void)
{
    GPtrArray *folders = g_ptr_array_new_with_free_func((GDestroyNotify)gw_draft_folder_free);
    g_autofree char *root = root_path();
    g_autoptr(GPtrArray) paths = list_files(root, "");
    for (guint i = 0; i < paths->len; i++) {
        /* A folder with no draft yet may belong to a Gridwalk that is just about to lock it. */
        g_autoptr(GPtrArray) drafts = list_files(paths->pdata[i], GW_NATIVE_SUFFIX);
        GwDraftFolder *folder = drafts->len > 0 ? lock_folder(paths->pdata[i], LOCK_EX | LOCK_NB) : NULL;
        if (folder != NULL)
            g_ptr_array_add(folders, folder);
    }
    return folders;
}

static GBytes *serialize(const GwDraft *draft)
{
    const GwOrigin *origin = &draft->origin;
    g_autoptr(GVariant) heading =
        g_variant_ref_sink(g_variant_new("(s^ayus)", draft->name, origin->path != NULL ? origin->path : "",
                                         origin->format, origin->digest != NULL ? origin->digest : ""));
    g_autofree char *printed = g_variant_print(heading, FALSE);
    g_autofree char *body = gw_native_write(draft->scenario);
    char *text = g_strdup_printf("# %s\n%s", printed, body);
    return g_bytes_new_take(text, strlen(text));
}

static GwDraft *deserialize(GBytes *bytes)
{
    GwScenario *scenario = gw_scenario_read(bytes, &gw_catalog, NULL, NULL, NULL);
    if (scenario == NULL)
        return NULL;
    GwDraft *draft = g_new0(GwDraft, 1);
    draft->scenario = scenario;
    const char *text = g_bytes_get_data(bytes, NULL);
    const char *end = memchr(text, '\n', g_bytes_get_size(bytes));
    g_autoptr(GVariant) heading =
        end != NULL && end > text ? g_variant_parse(G_VARIANT_TYPE(HEADING_TYPE), text + 1, end, NULL, NULL)
                                  : NULL;
    if (heading != NULL)
        g_variant_get(heading, "(s^ayus)", &draft->name, &draft->origin.path, &draft->origin.format,
                      &draft->origin.digest);
    else
        draft->name = g_strdup(_("Untitled"));
    return draft;
}

gboolean gw_draft_folder_write(const GwDraftFolder *folder, const GPtrArray *drafts, GError **error)
{
    g_autoptr(GPtrArray) old = list_files(folder->path, GW_NATIVE_SUFFIX);
    for (guint i = 0; i < drafts->len; i++) {
        const GwDraft *draft = drafts->pdata[i];
        g_autofree char *path = g_strdup_printf("%s/%u" GW_NATIVE_SUFFIX, folder->path, draft->number);
        g_autoptr(GBytes) content = serialize(draft);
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

gboolean gw_draft_folder_read(const GwDraftFolder *folder, GPtrArray *drafts)
{
    g_autoptr(GPtrArray) paths = list_files(folder->path, GW_NATIVE_SUFFIX);
    gboolean whole = TRUE;
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(GBytes) bytes = gw_file_read(paths->pdata[i], NULL, NULL);
        GwDraft *draft = bytes != NULL ? deserialize(bytes) : NULL;
        if (draft != NULL)
            g_ptr_array_add(drafts, draft);
        whole &= draft != NULL;
    }
    return whole;
}

void gw_draft_folder_delete(const GwDraftFolder *folder)
{
    g_autoptr(GPtrArray) paths = list_files(folder->path, "");
    for (guint i = 0; i < paths->len; i++)
        g_unlink(paths->pdata[i]);
    g_rmdir(folder->path);
}

void gw_draft_folder_free(GwDraftFolder *folder)
{
    close(folder->lock);
    g_free(folder->path);
    g_free(folder);
}
