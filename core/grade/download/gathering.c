#include "core/grade/download/gathering.h"

#include <glib/gstdio.h>
#include <utime.h>

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/formats/encoding.h"
#include "core/grade/download/code.h"
#include "core/grade/download/sources.h"

#define NOTEBOOK "\\.ipynb$"

enum { CLEAR_SECONDS = 60 };

typedef struct {
    char *path;
    char *origin;   /* its name in the download, with the folders and archives that it is in */
    char *name;     /* the student's */
    char *original; /* that, without the number of a copy */
    gint64 order;   /* among those of the same original */
    int level;      /* of archives */
    gboolean is_typed;
} Item;

typedef struct {
    GwUnpacking *unpacking;
    GwGathered *out;
    int seen;
} Gathering;

static void item_clear(gpointer data)
{
    Item *item = data;
    g_free(item->path);
    g_free(item->origin);
    g_free(item->name);
    g_free(item->original);
}

static GArray *new_items(void)
{
    GArray *items = g_array_new(FALSE, FALSE, sizeof(Item));
    g_array_set_clear_func(items, item_clear);
    return items;
}

static void add_contents(GArray *items, const char *folder, const Item *parent)
{
    g_autoptr(GPtrArray) paths = gw_folder_list(folder);
    for (guint i = 0; i < paths->len; i++) {
        char *name = gw_name_decode(strrchr(paths->pdata[i], '/') + 1);
        Item item = {g_strdup(paths->pdata[i]), g_build_filename(parent->origin, name, NULL), name,
                     .level = parent->level, .is_typed = parent->is_typed};
        item.original = gw_name_of_original(name, &item.order);
        if (gw_name_is_of_a_tool(name))
            item_clear(&item);
        else
            g_array_append_val(items, item);
    }
}

static gboolean needs_gathering(const char *path, gboolean counts_packed, int depth, int *seen)
{
    if (!gw_is_real_folder(path))
        return (counts_packed && (gw_name_is_archive(path) || gw_name_matches(path, NOTEBOOK))) ||
               (depth > 0 && gw_name_matches(path, "\\(\\d+\\)\\.\\w+$"));
    g_autoptr(GPtrArray) paths = gw_folder_list(path);
    for (guint i = 0; depth < GW_DEEPEST_FOLDER && i < paths->len && ++*seen < GW_MOST_SEEN_FILES; i++)
        if (!gw_name_is_of_a_tool(strrchr(paths->pdata[i], '/') + 1) &&
            needs_gathering(paths->pdata[i], counts_packed, depth + 1, seen))
            return TRUE;
    return FALSE;
}

gboolean gw_needs_gathering(const char *path, gboolean counts_packed)
{
    int seen = 0;
    return needs_gathering(path, counts_packed, 0, &seen);
}

gint64 gw_file_date(const char *path)
{
    GStatBuf file;
    return g_lstat(path, &file) == 0 ? MAX(file.st_mtime, 0) : 0;
}

gboolean gw_date_is_clearly_later(gint64 date, gint64 other)
{
    return other > 0 && date - other > CLEAR_SECONDS;
}

static gboolean write_copy(Gathering *self, const Item *item, const char *path, GBytes *bytes, GError **error)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    if (!g_file_set_contents_full(path, data, (gssize)size, G_FILE_SET_CONTENTS_NONE, 0600, error))
        return FALSE;
    /* The page of a text box is made when it is downloaded. */
    const gint64 date = item->is_typed ? 0 : gw_file_date(item->path);
    g_utime(path, &(struct utimbuf){date, date});
    g_hash_table_insert(self->out->origins, g_strdup(path), g_strdup(item->origin));
    return TRUE;
}

static gboolean copy_file(Gathering *self, const Item *item, const char *to, GError **error)
{
    const gboolean is_notebook = gw_name_matches(item->name, NOTEBOOK);
    const gboolean is_page = item->is_typed && gw_name_matches(item->name, "\\.html$");
    if (!is_notebook && !is_page && !gw_name_may_be_code(item->name))
        return TRUE;
    g_autoptr(GBytes) bytes = gw_file_read(item->path, self->unpacking->cancel, error);
    if (bytes == NULL || (!is_notebook && !is_page))
        return bytes != NULL && write_copy(self, item, to, bytes, error);
    g_autoptr(GBytes) decoded = gw_decode_text(bytes, NULL, NULL, error);
    if (decoded == NULL)
        return FALSE;
    g_autofree char *text = g_strndup(g_bytes_get_data(decoded, NULL), g_bytes_get_size(decoded));
    const GwLanguage *language = NULL;
    g_autofree char *code = (is_page ? gw_typed_code : gw_notebook_code)(text != NULL ? text : "", &language);
    if (code == NULL)
        return is_page || gw_fail(error, GW_ERROR_INPUT, _("no code cell can be read in it"));
    g_autofree char *path = g_strconcat(to, ".", language->extensions[0], NULL);
    g_autoptr(GBytes) source = g_bytes_new_static(code, strlen(code));
    return write_copy(self, item, path, source, error);
}

static void copy_all(Gathering *self, const GArray *items, const char *folder, int depth);

static gboolean copy(Gathering *self, const Item *item, const char *to, int depth, GError **error)
{
    if (g_file_test(item->path, G_FILE_TEST_IS_SYMLINK) || g_str_equal(item->name, GW_LINK_MARK)) {
        g_autofree char *mark = gw_temp_folder_write(self->out->path, GW_LINK_MARK, "", 0, error);
        return mark != NULL;
    }
    const gboolean is_file = g_file_test(item->path, G_FILE_TEST_IS_REGULAR);
    if (is_file && !gw_name_is_archive(item->name))
        return copy_file(self, item, to, error);
    g_autoptr(GwTempFolder) unpacked =
        is_file ? gw_unpack(self->unpacking, item->path, item->level, TRUE, error) : NULL;
    if (is_file && unpacked == NULL)
        return FALSE;
    g_autoptr(GArray) items = new_items();
    add_contents(items, is_file ? unpacked : item->path,
                 &(Item){.origin = item->origin, .level = item->level + is_file, .is_typed = item->is_typed});
    g_mkdir(to, 0700);
    if (depth < GW_DEEPEST_FOLDER)
        copy_all(self, items, to, depth + 1);
    return TRUE;
}

/* The last of the versions of a file, by its number. NULL if it is alone, or if their dates say otherwise. */
static const Item *find_latest(const GArray *items, const Item *item, int *count)
{
    const Item *latest = NULL;
    gint64 last_date = 0;
    gboolean is_tied = FALSE;
    for (const Item *other = (const Item *)items->data; other < (const Item *)items->data + items->len;
         other++) {
        if (!g_str_equal(other->original, item->original))
            continue;
        ++*count;
        last_date = MAX(last_date, gw_file_date(other->path));
        if (latest == NULL || other->order >= latest->order) {
            is_tied = latest != NULL && other->order == latest->order;
            latest = other;
        }
    }
    return *count > 1 && !is_tied && !gw_date_is_clearly_later(last_date, gw_file_date(latest->path)) ? latest
                                                                                                      : NULL;
}

static void copy_all(Gathering *self, const GArray *items, const char *folder, int depth)
{
    if ((self->seen += (int)items->len) >= GW_MOST_SEEN_FILES) {
        self->out->is_too_much = TRUE;
        return;
    }
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < items->len && !gw_cancelled(self->unpacking->cancel); i++) {
        const Item *item = &g_array_index(items, Item, i);
        int count = 0;
        const Item *latest = find_latest(items, item, &count);
        if (latest != NULL && latest != item)
            continue;
        if (latest != NULL && (gw_name_may_be_code(item->name) || gw_needs_gathering(item->path, TRUE)))
            gw_append_sentence(self->out->versions, _(GW_LATEST_WAS_JUDGED),
                               gw_name_within_upload(item->origin), count);
        const char *name = latest != NULL ? item->original : item->name;
        g_autofree char *to = g_hash_table_add(names, (gpointer)name)
                                  ? g_build_filename(folder, name, NULL)
                                  : g_strdup_printf("%s/%u %s", folder, i, name);
        g_autoptr(GError) error = NULL;
        if (!copy(self, item, to, depth, &error))
            gw_append_sentence(self->out->troubles, _("“%s” was left out: %s."),
                               gw_name_within_upload(item->origin), error->message);
    }
}

void gw_gather(GwUnpacking *unpacking, const GPtrArray *uploads, int level, GwGathered *out)
{
    g_autoptr(GArray) items = new_items();
    for (guint i = 0; i < uploads->len; i++) {
        const GwUpload *upload = uploads->pdata[i];
        const char *name = strspn(upload->says.own_name, ".") < strlen(upload->says.own_name)
                               ? upload->says.own_name
                               : upload->name;
        Item item = {upload->path, upload->name, .level = level, .is_typed = upload->says.is_typed};
        if (gw_is_real_folder(upload->path) && (uploads->len == 1 || name == upload->name)) {
            add_contents(items, upload->path, &item);
            continue;
        }
        item = (Item){g_strdup(upload->path), g_strdup(upload->name), g_strdup(name), .level = level,
                      .is_typed = item.is_typed};
        item.original = gw_name_of_original(name, &item.order);
        item.order = upload->says.order > 0 ? upload->says.order : item.order;
        g_array_append_val(items, item);
    }
    copy_all(&(Gathering){unpacking, out}, items, out->path, 0);
}
