#include "core/grade/roster.h"

#include <errno.h>

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/formats/encoding.h"

enum { DEEPEST_FOLDER = 12, MOST_SEEN_FILES = 5000, MOST_SOURCES = 100 };

#define LITTER "^(\\..*|__MACOSX|Thumbs\\.db|desktop\\.ini|.*~|#.*#|tempCodeRunnerFile(\\..*)?|__pycache__)$"
#define NOT_THE_STUDENTS \
    "^(__pycache__|node_modules|venv|site-packages|CMakeFiles|cmake-build-.*|target|module-info\\.java)$"
#define ARCHIVE "\\.(zip|7z|rar|egg|alz|tar|tgz|gz|xz|bz2)$"
#define MAY_HOLD_CODE "^(?!README|CMakeLists|Makefile|LICENSE)([^.]*|.*\\.(txt|md|markdown|ipynb))$"

/* What a file is worth as a source. A folder's best are its submission. */
typedef enum { WORTH_NOTHING, WORTH_A_GUESS, WORTH_A_REASON, WORTH_RUNNING, N_WORTHS } Worth;

static gboolean is_named(const char *name, const char *pattern)
{
    return g_regex_match_simple(pattern, name, G_REGEX_RAW | G_REGEX_CASELESS | G_REGEX_DOTALL, 0);
}

char *gw_roster_name(const char *path)
{
    /* An archive from a Korean Windows has its names in CP949, and a Mac's has its Hangul in pieces. */
    g_autofree char *bytes = g_path_get_basename(path);
    g_autofree char *converted =
        g_utf8_validate(bytes, -1, NULL) ? NULL : g_convert(bytes, -1, "UTF-8", "CP949", NULL, NULL, NULL);
    g_autofree char *valid = g_utf8_make_valid(converted != NULL ? converted : bytes, -1);
    g_autofree char *composed = g_utf8_normalize(valid, -1, G_NORMALIZE_NFC);
    return gw_one_line(composed);
}

static int compare_paths(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static int compare_keys(gconstpointer a, gconstpointer b, gpointer keys)
{
    const int order =
        strcmp(g_hash_table_lookup(keys, *(char *const *)a), g_hash_table_lookup(keys, *(char *const *)b));
    return order != 0 ? order : compare_paths(a, b);
}

static gboolean is_ignored(const char *path, const char *const *ignored)
{
    for (; ignored != NULL && *ignored != NULL; ignored++)
        if (gw_path_replaces(*ignored, path))
            return TRUE;
    return FALSE;
}

static GPtrArray *list(const char *folder, const char *const *ignored, GError **error)
{
    g_autofree char *absolute = gw_path_absolute(folder);
    g_autoptr(GDir) listing = g_dir_open(absolute, 0, NULL);
    if (listing == NULL) {
        gw_fail_errno(error, errno, _("cannot be read"));
        return NULL;
    }
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) keys = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    for (const char *entry = NULL;
         paths->len <= GW_LARGEST_CLASS && (entry = g_dir_read_name(listing)) != NULL;) {
        g_autofree char *path = g_build_filename(absolute, entry, NULL);
        g_autofree char *name = gw_roster_name(path);
        if (is_named(entry, LITTER) || is_ignored(path, ignored))
            continue;
        g_hash_table_insert(keys, path, g_utf8_collate_key_for_filename(name, -1));
        g_ptr_array_add(paths, g_steal_pointer(&path));
    }
    g_ptr_array_sort_with_data(paths, compare_keys, keys);
    if (paths->len == 0)
        gw_fail(error, GW_ERROR_INPUT, _("there is no submission in this folder"));
    else if (paths->len > GW_LARGEST_CLASS)
        gw_fail(error, GW_ERROR_INPUT,
                _("there are more than %s submissions, which is the limit for a class"),
                gw_number(GW_LARGEST_CLASS).text);
    else
        return g_steal_pointer(&paths);
    return NULL;
}

static void entry_free(gpointer data)
{
    GwRosterEntry *entry = data;
    char *const texts[] = {entry->name,   entry->student, entry->id,  entry->feedback,
                           entry->remark, entry->refusal, entry->path};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
    g_free(entry);
}

GwRoster *gw_roster_read(const char *path, const char *const *ignored, const GwCancel *cancel, GError **error)
{
    g_autoptr(GPtrArray) paths = list(path, ignored, error);
    if (paths == NULL)
        return NULL;
    GwRoster *roster = g_atomic_rc_box_new0(GwRoster);
    roster->entries = g_ptr_array_new_with_free_func(entry_free);
    for (guint i = 0; i < paths->len; i++) {
        char *name = gw_roster_name(paths->pdata[i]);
        const GwRosterEntry entry = {name, g_strdup(name), g_strdup(""),
                                     .feedback = g_strconcat(name, ".html", NULL),
                                     .path = g_strdup(paths->pdata[i])};
        g_ptr_array_add(roster->entries, g_memdup2(&entry, sizeof entry));
    }
    return roster;
}

GwRoster *gw_roster_ref(GwRoster *roster)
{
    return g_atomic_rc_box_acquire(roster);
}

static void roster_clear(gpointer data)
{
    GwRoster *roster = data;
    g_ptr_array_unref(roster->entries);
    g_clear_pointer(&roster->unpacked, gw_temp_folder_free);
}

void gw_roster_unref(GwRoster *roster)
{
    g_atomic_rc_box_release_full(roster, roster_clear);
}

typedef struct {
    GPtrArray *paths[N_WORTHS];
    int seen;
    gboolean has_archive, has_link;
} Search;

static gboolean looks_like_code(const char *path)
{
    g_autoptr(GBytes) bytes = gw_file_read(path, NULL, NULL);
    g_autoptr(GBytes) decoded = bytes != NULL ? gw_decode_text(bytes, NULL, NULL, NULL) : NULL;
    g_autofree char *text =
        decoded != NULL ? g_strndup(g_bytes_get_data(decoded, NULL), g_bytes_get_size(decoded)) : NULL;
    return text != NULL && gw_text_recognise_code(text) != NULL;
}

static Worth worth_of(const char *path)
{
    const GwLanguage *language = gw_language_of_path(path);
    if (language != NULL)
        return language->run != NULL ? WORTH_RUNNING : WORTH_A_REASON;
    if (!is_named(strrchr(path, '/') + 1, MAY_HOLD_CODE))
        return WORTH_NOTHING;
    return g_str_has_suffix(path, ".ipynb") ? WORTH_A_REASON
           : looks_like_code(path)          ? WORTH_A_GUESS
                                            : WORTH_NOTHING;
}

/* A link is never followed: it could lead to a classmate's work, or to the teacher's own files. */
static void search(Search *self, const char *path, int depth)
{
    self->seen++;
    if (g_file_test(path, G_FILE_TEST_IS_SYMLINK)) {
        self->has_link = TRUE;
    } else if (g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        self->has_archive |= is_named(path, ARCHIVE);
        g_ptr_array_add(self->paths[worth_of(path)], g_strdup(path));
    } else if (depth < DEEPEST_FOLDER) {
        g_autoptr(GDir) listing = g_dir_open(path, 0, NULL);
        for (const char *name = NULL;
             listing != NULL && self->seen < MOST_SEEN_FILES && (name = g_dir_read_name(listing)) != NULL;) {
            g_autofree char *inner = g_build_filename(path, name, NULL);
            if (!is_named(name, LITTER) && !is_named(name, NOT_THE_STUDENTS))
                search(self, inner, depth + 1);
        }
    }
}

gboolean gw_roster_find_sources(const GwRosterEntry *entry, GwSubmission *submission, GError **error)
{
    const char *path = entry->path;
    Search self = {0};
    for (int i = 0; i < N_WORTHS; i++)
        self.paths[i] = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    search(&self, path, 0);
    Worth best = WORTH_RUNNING;
    while (best > WORTH_NOTHING && self.paths[best]->len == 0)
        best--;
    const gboolean is_too_much = self.seen >= MOST_SEEN_FILES || self.paths[best]->len > MOST_SOURCES;
    g_ptr_array_sort(self.paths[best], compare_paths);
    *submission = (GwSubmission){g_strdupv((char **)self.paths[best]->pdata), .home = g_strdup(path),
                                 .was_gathered = TRUE};
    for (int i = 0; i < N_WORTHS; i++)
        g_ptr_array_unref(self.paths[i]);

    if (best == WORTH_NOTHING)
        return gw_fail(error, GW_ERROR_INPUT, "%s",
                       self.has_archive ? _("It is an archive. Unpack it first.")
                       : self.has_link  ? _("It is a symbolic link, and those are not followed.")
                                        : _("There is no source code in it."));
    return !is_too_much || gw_fail(error, GW_ERROR_INPUT, _("It has too many files to be one program."));
}
