#include "core/grade/download/sources.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/encoding.h"
#include "core/grade/download/extract.h"
#include "core/grade/download/names.h"

enum { MOST_SOURCES = 100 };

#define MAY_HOLD_CODE "^(?!README|CMakeLists|Makefile|LICENSE)([^.]*|.*\\.(txt|md|markdown))$"

/* What a file is worth as a source. A folder's best are its submission. */
typedef enum { WORTH_NOTHING, WORTH_A_GUESS, WORTH_A_REASON, WORTH_RUNNING, N_WORTHS } Worth;

static int compare_paths(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

gboolean gw_is_real_folder(const char *path)
{
    return !g_file_test(path, G_FILE_TEST_IS_SYMLINK) && g_file_test(path, G_FILE_TEST_IS_DIR);
}

GPtrArray *gw_folder_list(const char *folder)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name = NULL; listing != NULL && (name = g_dir_read_name(listing)) != NULL;)
        if (!gw_name_is_litter(name) || g_str_equal(name, GW_LINK_MARK))
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    g_ptr_array_sort(paths, compare_paths);
    return paths;
}

gboolean gw_name_may_be_code(const char *name)
{
    return gw_language_of_path(name) != NULL || gw_path_is_header(name) ||
           gw_name_matches(name, MAY_HOLD_CODE);
}

typedef struct {
    GPtrArray *paths[N_WORTHS];
    char *const *left_out;
    int seen;
    gboolean has_link;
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
    return gw_name_matches(strrchr(path, '/') + 1, MAY_HOLD_CODE) && looks_like_code(path) ? WORTH_A_GUESS
                                                                                           : WORTH_NOTHING;
}

/* A link is never followed: it could lead to a classmate's work, or to the teacher's own files. */
static void search(Search *self, const char *path, int depth)
{
    self->seen++;
    if (self->left_out != NULL && g_strv_contains((const char *const *)self->left_out, path))
        return;
    if (g_file_test(path, G_FILE_TEST_IS_SYMLINK) || g_str_has_suffix(path, "/" GW_LINK_MARK)) {
        self->has_link = TRUE;
    } else if (g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        g_ptr_array_add(self->paths[worth_of(path)], g_strdup(path));
    } else if (depth < GW_DEEPEST_FOLDER) {
        g_autoptr(GPtrArray) inner = gw_folder_list(path);
        for (guint i = 0; i < inner->len && self->seen < GW_MOST_SEEN_FILES; i++)
            if (!gw_name_is_of_a_tool(strrchr(inner->pdata[i], '/') + 1))
                search(self, inner->pdata[i], depth + 1);
    }
}

gboolean gw_sources_find(const char *path, char *const *left_out, GwSubmission *submission, GError **error)
{
    Search self = {.left_out = left_out};
    for (int i = 0; i < N_WORTHS; i++)
        self.paths[i] = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    search(&self, path, 0);
    Worth best = WORTH_RUNNING;
    while (best > WORTH_NOTHING && self.paths[best]->len == 0)
        best--;
    const gboolean is_too_much = self.seen >= GW_MOST_SEEN_FILES || self.paths[best]->len > MOST_SOURCES;
    g_ptr_array_sort(self.paths[best], compare_paths);
    *submission = (GwSubmission){g_strdupv((char **)self.paths[best]->pdata), .home = g_strdup(path),
                                 .was_gathered = TRUE};
    for (int i = 0; i < N_WORTHS; i++)
        g_ptr_array_unref(self.paths[i]);

    if (best == WORTH_NOTHING)
        return gw_fail(error, GW_ERROR_INPUT, "%s",
                       self.has_link ? _("It is a symbolic link, and those are not followed.")
                                     : _("There is no source code in it."));
    return !is_too_much || gw_fail(error, GW_ERROR_INPUT, _("It has too many files to be one program."));
}

/* An export of a notebook, or a paste into a text box, changes only comments and empty lines. */
static char *essence_of(const GwSource *source)
{
    g_autofree char *code = gw_text_code(source->text, source->language);
    g_autoptr(GRegex) blank = g_regex_new("\\s+(?=\\n)", 0, 0, NULL);
    char *essence = g_regex_replace_literal(blank, code, -1, 0, "", 0, NULL);
    return essence != NULL ? g_strstrip(essence) : g_steal_pointer(&code);
}

static gboolean is_whole_program(const GwSnapshot *snapshot, const GwSource *source, const char *code,
                                 const char *const *parts)
{
    gboolean is_whole = source->language != NULL && gw_code_reads_input(code) &&
                        (source->language->starts == NULL || gw_text_matches(code, source->language->starts));
    for (; is_whole && parts != NULL && *parts != NULL; parts++)
        is_whole = !gw_text_matches(code, *parts);
    for (guint i = 0; is_whole && i < snapshot->files->len; i++)
        is_whole = !gw_source_uses(gw_snapshot_file(snapshot, i), source, source->language);
    return is_whole;
}

static void found_program_clear(gpointer data)
{
    GwFoundProgram *program = data;
    g_free(program->path);
    g_free(program->essence);
}

GArray *gw_sources_find_programs(const char *path, const char *const *parts)
{
    GArray *programs = g_array_new(FALSE, FALSE, sizeof(GwFoundProgram));
    g_array_set_clear_func(programs, found_program_clear);
    g_auto(GwSubmission) submission = {0};
    g_autoptr(GwSnapshot) snapshot = gw_sources_find(path, NULL, &submission, NULL)
                                         ? gw_snapshot_take(&submission, NULL, NULL, NULL)
                                         : NULL;
    for (guint i = 0; snapshot != NULL && i < snapshot->n_sources; i++) {
        const GwSource *source = gw_snapshot_file(snapshot, i);
        g_autofree char *code = essence_of(source);
        if (is_whole_program(snapshot, source, code, parts))
            g_array_append_vals(programs, &(GwFoundProgram){g_strdup(source->path), g_steal_pointer(&code)},
                                1);
    }
    return programs;
}
