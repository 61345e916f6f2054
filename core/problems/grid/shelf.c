#include "core/problems/grid/shelf.h"

#include "core/base/arguments.h"
#include "core/base/files.h"
#include "core/formats/encoding.h"

#include "core/problems/grid/loading.h"

/* In the gallery's order. The last is the template. */
static const char *const built_in[][2] = {
#include "problems.inc"
};

enum { N_BUILT_IN = G_N_ELEMENTS(built_in) - 1, LONGEST_ID = 40 };

/* Whatever was loaded stays, since documents and jobs may hold an older version. The latest is first. */
static GSList *loaded;
static GHashTable
    *faults; /* from a path and its text to the message, so that an endless file costs its time once */
static GMutex lock;

char *gw_problem_folder(void)
{
    return g_build_filename(g_get_user_data_dir(), "gridwalk", "problems", NULL);
}

gboolean gw_problem_folder_holds(const char *path)
{
    g_autofree char *folder = gw_problem_folder();
    g_autofree char *its_folder = g_path_get_dirname(path);
    return g_str_equal(folder, its_folder);
}

char *gw_problem_id_for(const char *path)
{
    g_autofree char *shown = g_filename_display_basename(path);
    g_autofree char *name = g_utf8_normalize(shown, -1, G_NORMALIZE_DEFAULT_COMPOSE);
    const char *end = strrchr(name, '.') != NULL ? strrchr(name, '.') : name + strlen(name);
    /* A number alone would be taken for Baekjoon's. */
    GString *id = g_string_new(g_unichar_isalpha(g_utf8_get_char(name)) ? "" : "problem-");
    for (const char *at = name; at < end && id->len < LONGEST_ID; at = g_utf8_next_char(at))
        g_string_append_unichar(
            id, g_unichar_isalnum(g_utf8_get_char(at)) ? g_unichar_tolower(g_utf8_get_char(at)) : '-');
    return g_string_free(id, FALSE);
}

static const char *find_built_in(const char *id)
{
    for (int i = 0; i < N_BUILT_IN; i++)
        if (g_str_has_prefix(built_in[i][0], id) &&
            g_str_equal(built_in[i][0] + strlen(id), GW_PROBLEM_SUFFIX))
            return built_in[i][1];
    return NULL;
}

static gboolean is_in_c(const GwCatalog *catalog, const char *id)
{
    return gw_catalog_find(&(GwCatalog){catalog->problems, catalog->count}, id, NULL) != NULL;
}

gboolean gw_problem_id_check(const GwCatalog *catalog, const char *id, GError **error)
{
    g_autofree char *plain = gw_problem_id_for(id);
    if (!g_str_equal(plain, id))
        return gw_fail(
            error, GW_ERROR_INPUT,
            _("An id is one short word in small letters, and may have digits and hyphens, such as “%s”."),
            plain);
    return (!is_in_c(catalog, id) && find_built_in(id) == NULL) ||
           gw_fail(error, GW_ERROR_INPUT, _("Gridwalk has a problem “%s” of its own. Choose another name."),
                   id);
}

char *gw_problem_template(const char *id)
{
    GString *text = g_string_new(built_in[N_BUILT_IN][1]);
    g_string_replace(text, "my-problem", id, 0);
    return g_string_free(text, FALSE);
}

static const GwProblem *find_loaded(const char *id)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locked = g_mutex_locker_new(&lock);
    for (const GSList *item = loaded; item != NULL; item = item->next)
        if (g_str_equal(((const GwProblem *)item->data)->id, id))
            return item->data;
    return NULL;
}

static const GwProblem *load(const char *id, const char *path, const char *source, GError **error)
{
    g_autofree char *whole_path = path != NULL ? g_canonicalize_filename(path, NULL) : NULL;
    g_autofree char *key = g_strconcat(path != NULL ? path : id, "\n", source, NULL);
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locked = g_mutex_locker_new(&lock);
    faults = faults != NULL ? faults : g_hash_table_new(g_str_hash, g_str_equal);
    GwGridProblem *problem = NULL;
    for (const GSList *item = loaded; item != NULL; item = item->next) {
        GwGridProblem *old = item->data;
        if (g_str_equal(old->base.id, id) && g_strcmp0(old->base.path, whole_path) == 0 &&
            g_str_equal(old->source, source))
            problem = old;
    }
    g_autoptr(GError) fault = NULL;
    if (problem == NULL && !g_hash_table_contains(faults, key) &&
        (problem = gw_grid_problem_load(id, path, source, &fault)) == NULL)
        g_hash_table_insert(faults, g_strdup(key), g_strdup(fault->message));
    if (problem == NULL) {
        gw_fail(error, GW_ERROR_PROBLEM, "%s", (const char *)g_hash_table_lookup(faults, key));
        return NULL;
    }
    if (g_slist_find(loaded, problem) == NULL)
        problem->base.copies_built_in = g_strcmp0(find_built_in(id), source) == 0;
    loaded = g_slist_prepend(g_slist_remove(loaded, problem), problem);
    return &problem->base;
}

static char *read_source(const char *path, GError **error)
{
    /* It may be read more than once, which a pipe would not survive. */
    if (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        gw_fail(error, GW_ERROR_INPUT, _("a problem file must be a plain file"));
        return NULL;
    }
    GwLocation undecoded = {0};
    g_autoptr(GBytes) bytes = gw_file_read(path, NULL, error);
    if (bytes != NULL && g_bytes_get_size(bytes) > GW_LARGEST_PROBLEM_FILE) {
        gw_fail(error, GW_ERROR_INPUT, _("it is larger than the limit of 1 MiB for a problem file"));
        return NULL;
    }
    g_autoptr(GBytes) text = bytes != NULL ? gw_decode_text(bytes, NULL, &undecoded, error) : NULL;
    if (text != NULL && undecoded.line > 0) {
        gw_fail_at(error, GW_ERROR_INPUT, undecoded, _("this is not UTF-8. Save the problem file as UTF-8"));
        return NULL;
    }
    return text == NULL                 ? NULL
           : g_bytes_get_size(text) > 0 ? g_strndup(g_bytes_get_data(text, NULL), g_bytes_get_size(text))
                                        : g_strdup("");
}

static const GwProblem *open_file(const GwCatalog *catalog, const char *path, gboolean may_hide_built_in,
                                  GError **error)
{
    g_autoptr(GError) fault = NULL;
    g_autofree char *id = gw_problem_id_for(path);
    g_autofree char *source =
        (may_hide_built_in && !is_in_c(catalog, id)) || gw_problem_id_check(catalog, id, &fault)
            ? read_source(path, &fault)
            : NULL;
    if (source != NULL)
        return load(id, path, source, error);
    g_autofree char *name = gw_argument_display_name(path);
    const GwLocation location = gw_error_location(fault);
    gw_fail(error, GW_ERROR_PROBLEM, "%s%s: %s", name,
            location.line > 0 ? gw_phrase(":%d", location.line).text : "", fault->message);
    return NULL;
}

static const GwProblem *open_any(const GwCatalog *catalog, const char *path, GError **error)
{
    return open_file(catalog, path, TRUE, error);
}

static int compare_paths(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static GPtrArray *list_folder(void)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *folder = gw_problem_folder();
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name = NULL; listing != NULL && (name = g_dir_read_name(listing)) != NULL;)
        if (*name != '.' && g_str_has_suffix(name, GW_PROBLEM_SUFFIX))
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    g_ptr_array_sort(paths, compare_paths);
    return paths;
}

/* An id comes from a scenario, which may be anyone's. So it is only ever compared, and never made into a
 * path. */
static const GwProblem *find(const GwCatalog *catalog, const char *id, GError **error)
{
    const GwProblem *problem = find_loaded(id);
    if (problem != NULL || find_built_in(id) != NULL)
        return problem != NULL ? problem : load(id, NULL, find_built_in(id), error);
    g_autoptr(GPtrArray) paths = list_folder();
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *own = gw_problem_id_for(paths->pdata[i]);
        if (g_str_equal(own, id))
            return open_file(catalog, paths->pdata[i], FALSE, error);
    }
    return NULL;
}

static void add_once(GPtrArray *problems, const GwProblem *problem)
{
    if (problem != NULL && !g_ptr_array_find(problems, problem, NULL))
        g_ptr_array_add(problems, (gpointer)problem);
}

static void list(const GwCatalog *catalog, GPtrArray *problems, GPtrArray *messages)
{
    for (int i = 0; i < N_BUILT_IN; i++) {
        g_autofree char *id = gw_problem_id_for(built_in[i][0]);
        add_once(problems, find(catalog, id, NULL));
    }
    g_autoptr(GPtrArray) paths = list_folder();
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(GError) error = NULL;
        g_autofree char *id = gw_problem_id_for(paths->pdata[i]);
        add_once(problems, gw_problem_id_check(catalog, id, NULL)
                               ? find(catalog, id, &error)
                               : open_file(catalog, paths->pdata[i], FALSE, &error));
        if (error != NULL && messages != NULL)
            g_ptr_array_add(messages, g_strdup(error->message));
    }
    g_mutex_lock(&lock);
    g_autoptr(GSList) opened = g_slist_copy(loaded);
    g_mutex_unlock(&lock);
    for (const GSList *item = opened; item != NULL; item = item->next)
        add_once(problems, find_loaded(((const GwProblem *)item->data)->id));
}

const GwShelf gw_problem_files = {find, open_any, list};
