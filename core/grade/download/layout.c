#include "core/grade/download/layout.h"

#include "core/base/paths.h"
#include "core/grade/download/sources.h"

#define CLASSROOM_ENDING "-submissions"

enum { MOST_OF_A_LONE_STUDENT = 4, MOST_WRAPPERS = 8 };

static void upload_free(gpointer data)
{
    GwUpload *upload = data;
    g_free(upload->path);
    g_free(upload->name);
    gw_site_name_clear(&upload->says);
    g_free(upload);
}

static gboolean is_ignored(const char *path, const char *const *ignored)
{
    for (; ignored != NULL && *ignored != NULL; ignored++)
        if (gw_path_replaces(*ignored, path))
            return TRUE;
    return FALSE;
}

/* A teacher's own names can have this form too, as kim_2024_1_walk.c does. But then the "ids" do not tell the
 * students apart. */
static gboolean is_from_canvas(const GPtrArray *uploads)
{
    g_autoptr(GHashTable) students = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    guint count = 0;
    for (guint i = 0; i < uploads->len; i++) {
        g_auto(GwSiteName) says = {0};
        if (!gw_site_name_read(((const GwUpload *)uploads->pdata[i])->name, GW_SITE_CANVAS, &says))
            continue;
        const char *known = g_hash_table_lookup(students, says.id);
        if (known != NULL && !g_str_equal(known, says.student))
            return FALSE;
        g_hash_table_insert(students, g_strdup(says.id), g_strdup(says.student));
        count++;
    }
    return 2 * count >= uploads->len && (g_hash_table_size(students) > 1 || count <= MOST_OF_A_LONE_STUDENT);
}

/* A repository is named after the assignment and the student's login. */
static void read_repository(GwUpload *upload, const char *folder_name)
{
    const char *ending = g_strrstr(folder_name, CLASSROOM_ENDING);
    const gsize length = ending != NULL ? (gsize)(ending - folder_name) + 1 : 0;
    if (length == 0 || strncmp(upload->name, folder_name, length) != 0 || upload->name[length] == '\0' ||
        !gw_is_real_folder(upload->path))
        return;
    const char *login = upload->name + length;
    upload->says = (GwSiteName){GW_SITE_CLASSROOM, g_strdup(login), g_strdup(login),
                                g_strconcat(upload->name, "-", NULL), g_strdup("")};
}

static GPtrArray *list_uploads(const char *folder, const char *name, const char *const *ignored)
{
    g_autoptr(GPtrArray) paths = gw_folder_list(folder);
    GPtrArray *uploads = g_ptr_array_new_with_free_func(upload_free);
    for (guint i = 0; i < paths->len; i++) {
        if (is_ignored(paths->pdata[i], ignored))
            continue;
        const GwUpload upload = {g_strdup(paths->pdata[i]),
                                 gw_name_decode(strrchr(paths->pdata[i], '/') + 1)};
        g_ptr_array_add(uploads, g_memdup2(&upload, sizeof upload));
    }
    const gboolean is_canvas = is_from_canvas(uploads);
    for (guint i = 0; i < uploads->len; i++) {
        GwUpload *upload = uploads->pdata[i];
        read_repository(upload, name);
        if (upload->says.site == GW_SITE_NONE &&
            !gw_site_name_read(upload->name, GW_SITE_MOODLE, &upload->says) &&
            !(is_canvas && gw_site_name_read(upload->name, GW_SITE_CANVAS, &upload->says)))
            gw_site_name_read(upload->name, GW_SITE_NONE, &upload->says);
    }
    return uploads;
}

static guint count_from_site(const GPtrArray *uploads)
{
    guint count = 0;
    for (guint i = 0; i < uploads->len; i++)
        count += ((const GwUpload *)uploads->pdata[i])->says.site != GW_SITE_NONE;
    return count;
}

/* The contents of the one folder that is only wrapped around the class, as a folder is that was zipped whole.
 */
static GPtrArray *unwrap(GPtrArray *uploads, gboolean was_archive, const char *const *ignored)
{
    const GwUpload *wrapper = NULL;
    guint index = 0;
    for (guint i = 0; i < uploads->len; i++) {
        const GwUpload *upload = uploads->pdata[i];
        const gboolean is_folder = gw_is_real_folder(upload->path);
        if (upload->says.site != GW_SITE_NONE ||
            (is_folder ? wrapper != NULL : gw_language_of_path(upload->name) != NULL))
            return NULL;
        wrapper = is_folder ? upload : wrapper;
        index = is_folder ? i : index;
    }
    g_autoptr(GPtrArray) inner = wrapper != NULL ? list_uploads(wrapper->path, wrapper->name, ignored) : NULL;
    if (inner == NULL || inner->len == 0)
        return NULL;
    const gboolean is_one_file =
        inner->len == 1 && !gw_is_real_folder(((const GwUpload *)inner->pdata[0])->path);
    if (count_from_site(inner) == 0 && !(was_archive && uploads->len == 1 && !is_one_file))
        return NULL;
    g_ptr_array_remove_index(uploads, index);
    return g_steal_pointer(&inner);
}

GPtrArray *gw_layout_read(const char *folder, const char *name, gboolean was_archive,
                          const char *const *ignored)
{
    g_autoptr(GPtrArray) uploads = list_uploads(folder, name, ignored);
    GPtrArray *inner = NULL;
    for (int i = 0; i < MOST_WRAPPERS && (inner = unwrap(uploads, was_archive, ignored)) != NULL; i++)
        g_ptr_array_extend_and_steal(uploads, inner);

    GPtrArray *students = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GHashTable) by_id = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_ptr_array_set_free_func(uploads, NULL);
    for (guint i = 0; i < uploads->len; i++) {
        GwUpload *upload = uploads->pdata[i];
        char *key = g_strdup_printf("%d/%s/%s", upload->says.site, upload->says.id, upload->says.student);
        GPtrArray *own = upload->says.site != GW_SITE_NONE ? g_hash_table_lookup(by_id, key) : NULL;
        if (own == NULL) {
            own = g_ptr_array_new_with_free_func(upload_free);
            g_ptr_array_add(students, own);
        }
        g_hash_table_insert(by_id, key, own);
        g_ptr_array_add(own, upload);
    }
    return students;
}
