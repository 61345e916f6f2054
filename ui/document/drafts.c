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

/* A draft is a plain .gridwalk file. Its first line, a comment, says where the work belongs. A second
 * may hold judge text that was being typed. */
#define HEADING_TYPE "(sayus)"
#define TYPED_PREFIX "\n# typed "
#define DAMAGED_SUFFIX ".damaged"

struct GwDraftFolder {
    char *path; /* NULL while there is none */
    int lock;
};

GwDraft *gw_draft_new(GwDocument *document)
{

    GwDraft *draft = g_new(GwDraft, 1);
    *draft = (GwDraft){gw_document_number(document), g_strdup(gw_document_name(document)),
                       gw_origin_copy(gw_document_origin(document)),
                       gw_scenario_copy(gw_document_scenario(document)),
                       g_strdup(gw_document_typed_text(document))};
    return draft;
}

void gw_draft_free(GwDraft *draft)
{
    g_free(draft->name);
    g_free(draft->typed_text);
    gw_origin_clear(&draft->origin);
    gw_scenario_free(draft->scenario);
    g_free(draft);
}

GwDocument *gw_draft_open(const GwDraft *draft)
{
    GwDocument *document = gw_document_new(gw_scenario_copy(draft->scenario), draft->name);
    if (draft->origin.path != NULL && g_path_is_absolute(draft->origin.path))
        gw_document_set_origin(document, &draft->origin);
    gw_document_set_typed_text(document, draft->typed_text);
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

static GBytes *serialize(const GwDraft *draft)
{
    const GwOrigin *origin = &draft->origin;
    g_autoptr(GVariant) heading =
        g_variant_ref_sink(g_variant_new("(s^ayus)", draft->name, origin->path != NULL ? origin->path : "",
                                         origin->format, origin->digest != NULL ? origin->digest : ""));
    g_autofree char *printed = g_variant_print(heading, FALSE);
    g_autofree char *body = gw_native_write(draft->scenario);
    g_autofree char *typed = draft->typed_text != NULL ? g_base64_encode((const guchar *)draft->typed_text,
                                                                         strlen(draft->typed_text))
                                                       : NULL;
    char *text = g_strconcat("# ", printed, typed != NULL ? TYPED_PREFIX : "", typed != NULL ? typed : "",
                             "\n", body, NULL);
    return g_bytes_new_take(text, strlen(text));
}

static char *read_typed_text(const char *rest, gsize length)
{
    g_autofree char *line = g_strndup(rest, length);
    if (!g_str_has_prefix(line, TYPED_PREFIX))
        return NULL;
    char *encoded = line + strlen(TYPED_PREFIX);
    encoded[strcspn(encoded, "\n")] = '\0';
    g_autofree guchar *typed = g_base64_decode(encoded, &length);
    return g_utf8_make_valid((const char *)typed, (gssize)length);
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
    if (end != NULL)
        draft->typed_text = read_typed_text(end, g_bytes_get_size(bytes) - (gsize)(end - text));
    return draft;
}

gboolean gw_draft_folder_write(GwDraftFolder *folder, const GPtrArray *drafts, GError **error)
{
    if (drafts->len == 0) {
        delete_folder(folder);
        return TRUE;
    }
    if (!make_folder(folder))
        return gw_fail_errno(error, errno, _("cannot be written"));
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

/* A folder with a file that can be neither read nor set aside is left alone, so that nothing deletes that. */
static gboolean read_folder(GwOrphans *orphans, const GwDraftFolder *folder)
{
    g_autoptr(GPtrArray) paths = list_files(folder->path, GW_NATIVE_SUFFIX);
    gboolean all_known = TRUE;
    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        g_autoptr(GBytes) bytes = gw_file_read(path, NULL, NULL);
        GwDraft *draft = bytes != NULL ? deserialize(bytes) : NULL;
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
    *orphans = (GwOrphans){g_ptr_array_new_with_free_func((GDestroyNotify)gw_draft_free),
                           g_ptr_array_new_with_free_func(g_free),
                           g_ptr_array_new_with_free_func((GDestroyNotify)gw_draft_folder_free)};
    g_autofree char *root = root_path();
    g_autoptr(GPtrArray) paths = list_files(root, "");
    for (guint i = 0; i < paths->len; i++) {
        /* A folder with no draft yet may belong to a Gridwalk that is just about to lock it. */
        g_autoptr(GPtrArray) drafts = list_files(paths->pdata[i], GW_NATIVE_SUFFIX);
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
    g_ptr_array_unref(orphans->folders);
    g_free(orphans);
}

void gw_orphans_delete(GwOrphans *orphans)
{
    for (guint i = 0; i < orphans->folders->len; i++)
        delete_folder(orphans->folders->pdata[i]);
    gw_orphans_free(orphans);
}
