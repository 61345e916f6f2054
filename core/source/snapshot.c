#include "core/source/snapshot.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/formats/encoding.h"
#include "core/source/extras.h"
#include "core/source/posted-programs.h"

#define LOCAL_HEADER "^\\s*#\\s*include\\s*\"([^\"/][^\"\\n]*)\""
#define IMPORTS "(?:^|[;:])[ \\t]*(?:from|import)[ \\t]+([^\\n;#]+)"
#define RUST_MODULE "\\bmod\\s+(\\w+);"
#define SCRIPT_MODULE "(?:require\\(|from|import)\\s*['\"](\\.[^'\"\\n]+)"
#define DECLARED_ENCODING "\\A(?:.*\\n)?[ \\t]*#.*?(coding[:=][ \\t]*[-\\w.]+)"

/* Ways to reach a file that no reading of the source can follow. */
#define REACHES_FURTHER \
    "\\bmod\\s+\\w+;|(require\\(|from|import)\\s*['\"]\\.|__file__|importlib|__import__|sys\\.path|#\\s*include\\s*([A-Za-z_]|\"[^\"]*\\.\\./)"

enum { MOST_FILES = 500 };

GwSubmission gw_submission_copy(const GwSubmission *submission)
{
    GwSubmission copy = *submission;
    copy.sources = g_strdupv(submission->sources);
    copy.command = g_strdup(submission->command);
    copy.home = g_strdup(submission->home);
    if (copy.contents != NULL)
        g_ptr_array_ref(copy.contents);
    return copy;
}

void gw_submission_clear(GwSubmission *submission)
{
    g_clear_pointer(&submission->sources, g_strfreev);
    g_clear_pointer(&submission->command, g_free);
    g_clear_pointer(&submission->home, g_free);
    g_clear_pointer(&submission->contents, g_ptr_array_unref);
}

static void source_free(gpointer data)
{
    GwSource *source = data;
    g_free(source->path);
    g_free(source->text);
    g_bytes_unref(source->content);
    g_free(source);
}

/* All is built as UTF-8, but for Python that declares its own encoding, which only Python then decodes. */
static GBytes *content_for_tools(const GwSource *source, GBytes *bytes)
{
    g_autofree char *declared = gw_text_find(source->text, DECLARED_ENCODING, NULL);
    if (declared != NULL && source->is_undecoded && !gw_text_matches(declared, "(?i)utf"))
        return g_bytes_ref(bytes);
    GString *content = g_string_new(source->text);
    if (declared != NULL)
        g_string_replace(content, declared, "coding: utf-8", 1);
    return g_string_free_to_bytes(content);
}

/* A post is its one program. Bytes that are no text fail, unless they only came along. */
static void add_file(GwSnapshot *self, const char *path, GBytes *bytes, GError **error)
{
    GwLocation undecoded = {0};
    g_autoptr(GBytes) decoded = gw_decode_text(bytes, self->submission.encoding, &undecoded, error);
    gsize size = 0;
    const char *data = decoded != NULL ? g_bytes_get_data(decoded, &size) : NULL;
    g_autofree char *text = g_strdup_printf("%.*s\n", (int)size, size > 0 ? data : "");
    const gboolean is_post = decoded != NULL && error != NULL && gw_is_post(path, text);
    const GwLanguage *language = is_post ? self->submission.language : gw_language_of_path(path);
    char *code =
        is_post ? gw_posted_program(text, self->submission.parts, self->submission.program, &language, error)
                : g_steal_pointer(&text);
    if (code == NULL)
        return;
    GwSource *source = g_new(GwSource, 1);
    *source = (GwSource){g_strdup(path), code, NULL, language, undecoded.line > 0};
    source->content = decoded != NULL ? content_for_tools(source, bytes) : g_bytes_ref(bytes);
    g_ptr_array_add(self->files, source);
}

static gboolean has_file(const GwSnapshot *self, const char *path)
{
    for (guint i = 0; i < self->files->len; i++)
        if (g_str_equal(gw_snapshot_file(self, i)->path, path))
            return TRUE;
    return FALSE;
}

static gboolean add_source(GwSnapshot *self, int index, const GwCancel *cancel, GError **error)
{
    const char *given = self->submission.sources[index];
    const GPtrArray *contents = self->submission.contents;
    g_autoptr(GError) failure = NULL;
    g_autofree char *path = gw_path_absolute(given);
    if (has_file(self, path))
        return TRUE;
    g_autoptr(GBytes) bytes =
        contents != NULL ? g_bytes_ref(contents->pdata[index]) : gw_file_read(path, cancel, &failure);
    if (bytes != NULL)
        add_file(self, path, bytes, &failure);
    if (failure != NULL) {
        g_autofree char *name = self->submission.was_gathered ? g_filename_display_basename(given)
                                                              : g_filename_display_name(given);
        g_autofree char *described = gw_error_describe(failure, name);
        return gw_fail(error,
                       gw_cancelled(cancel)                                     ? GW_ERROR_CANCELLED
                       : g_error_matches(failure, GW_ERROR, GW_ERROR_AMBIGUOUS) ? GW_ERROR_AMBIGUOUS
                                                                                : GW_ERROR_INPUT,
                       "%s", described);
    }
    return TRUE;
}

/* Takes `name` from one folder to stand in another. What is not there is left for the compiler to miss. */
static void add_companion(GwSnapshot *self, const char *from, const char *to, const char *name)
{
    g_autofree char *found = g_build_filename(from, name, NULL);
    g_autofree char *path = g_canonicalize_filename(name, to);
    if (has_file(self, path) || self->files->len >= MOST_FILES || !g_file_test(found, G_FILE_TEST_IS_REGULAR))
        return;
    const char *home = self->submission.home;
    if (home != NULL && !(gw_path_is_within(found, home) &&
                          (gw_language_of_path(found) != NULL || gw_path_is_header(found)) &&
                          !g_file_test(found, G_FILE_TEST_IS_SYMLINK))) {
        if (self->withheld->len < MOST_FILES)
            g_ptr_array_add(self->withheld, g_steal_pointer(&path));
        return;
    }
    g_autoptr(GBytes) bytes = gw_file_read(found, NULL, NULL);

    if (bytes != NULL)
        add_file(self, path, bytes, NULL);
}

/* A Python module is a file, or a folder of modules. */
static void add_module(GwSnapshot *self, const char *from, const char *to, const char *name, int depth)
{
    g_autofree char *file = g_strconcat(name, ".py", NULL);
    add_companion(self, from, to, file);
    g_autofree char *folder = g_build_filename(from, name, NULL);
    const gboolean is_own = self->submission.home == NULL || gw_path_is_within(folder, self->submission.home);
    g_autoptr(GDir) listing = depth > 0 && is_own ? g_dir_open(folder, 0, NULL) : NULL;
    for (const char *entry = NULL; listing != NULL && (entry = g_dir_read_name(listing)) != NULL;) {
        g_autofree char *inner = g_strdup_printf("%s/%.*s", name, (int)strcspn(entry, "."), entry);
        if (*entry != '.')
            add_module(self, from, to, inner, depth - 1);
    }
}

static GPtrArray *find_all(const GwSource *source, const char *pattern)
{
    GPtrArray *found = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(regex, source->text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL))
        g_ptr_array_add(found, g_match_info_fetch(match, 1));
    return found;
}

/* A header is looked for beside the file that names it, and a module beside the real place of the first
 * source. */
static void add_what_is_named(GwSnapshot *self, const GwSource *source)
{
    enum { DEEPEST_PACKAGE = 4 };
    g_autofree char *folder = g_path_get_dirname(source->path);
    g_autoptr(GPtrArray) headers = find_all(source, LOCAL_HEADER);
    for (guint i = 0; i < headers->len; i++)
        add_companion(self, folder, folder, headers->pdata[i]);

    static const char *const modules[][2] = {
        {RUST_MODULE, ".rs"}, {RUST_MODULE, "/mod.rs"}, {SCRIPT_MODULE, ""}, {SCRIPT_MODULE, ".js"}};
    for (gsize k = 0; k < G_N_ELEMENTS(modules); k++) {
        g_autoptr(GPtrArray) stems = find_all(source, modules[k][0]);
        for (guint i = 0; i < stems->len; i++) {
            g_autofree char *name = g_strconcat(stems->pdata[i], modules[k][1], NULL);
            add_companion(self, folder, folder, name);
        }
    }
    g_autoptr(GPtrArray) imports = find_all(source, IMPORTS);
    g_autofree char *real = imports->len > 0 ? realpath(gw_snapshot_file(self, 0)->path, NULL) : NULL;
    g_autofree char *from = real != NULL ? g_path_get_dirname(real) : NULL;
    g_autofree char *to = g_path_get_dirname(gw_snapshot_file(self, 0)->path);
    for (guint i = 0; from != NULL && i < imports->len; i++) {
        g_auto(GStrv) names = g_strsplit_set(imports->pdata[i], " \t\r,./", -1);
        for (char **name = names; *name != NULL; name++)
            if (**name != '\0')
                add_module(self, from, to, *name, DEEPEST_PACKAGE);
    }
}

static char *make_digest(const GwSnapshot *self)
{
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA1);
    if (self->submission.language != NULL)
        g_checksum_update(sum, (const guchar *)self->submission.language->keyword, -1);
    if (self->submission.command != NULL)
        g_checksum_update(sum, (const guchar *)self->submission.command, -1);
    for (guint i = 0; i < self->files->len; i++) {
        const GwSource *source = gw_snapshot_file(self, i);
        g_checksum_update(sum, (const guchar *)source->path, (gssize)strlen(source->path) + 1);
        g_checksum_update(sum, g_bytes_get_data(source->content, NULL),
                          (gssize)g_bytes_get_size(source->content));
    }
    return g_strdup(g_checksum_get_string(sum));
}

GwSnapshot *gw_snapshot_take(const GwSubmission *submission, const char *const *partners,
                             const GwCancel *cancel, GError **error)
{
    if (!gw_languages_check(error))
        return NULL;
    g_autoptr(GwSnapshot) self = g_atomic_rc_box_new0(GwSnapshot);
    self->submission = gw_submission_copy(submission);
    self->files = g_ptr_array_new_with_free_func(source_free);
    self->withheld = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; submission->command == NULL && submission->sources[i] != NULL; i++)
        if (!add_source(self, i, cancel, error))
            return NULL;
    gw_leave_out_extras(self->files, submission->was_gathered);
    self->n_sources = self->files->len;

    for (; partners != NULL && *partners != NULL && self->n_sources == 1; partners++) {
        g_autofree char *folder = g_path_get_dirname(gw_snapshot_file(self, 0)->path);
        add_companion(self, folder, folder, *partners);
    }
    for (guint i = 0; i < self->files->len; i++)
        add_what_is_named(self, gw_snapshot_file(self, i));
    self->digest = make_digest(self);
    return g_steal_pointer(&self);
}

GwSnapshot *gw_snapshot_ref(GwSnapshot *snapshot)
{
    return g_atomic_rc_box_acquire(snapshot);
}

static void snapshot_clear(gpointer data)
{
    GwSnapshot *self = data;
    gw_submission_clear(&self->submission);
    g_ptr_array_unref(self->files);
    g_ptr_array_unref(self->withheld);
    g_free(self->digest);
}

void gw_snapshot_unref(GwSnapshot *snapshot)
{
    g_atomic_rc_box_release_full(snapshot, snapshot_clear);
}

/* Fills the copied folders up with links to all else that the real ones hold. */
static void link_surroundings(const char *root, const char *folder)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name = NULL; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
        g_autofree char *real = g_build_filename(folder, name, NULL);
        g_autofree char *copy = g_build_filename(root, real, NULL);
        if (symlink(real, copy) != 0 && !g_file_test(copy, G_FILE_TEST_IS_SYMLINK))
            link_surroundings(root, real);
    }
}

gboolean gw_snapshot_unpack(const GwSnapshot *snapshot, const char *root, GError **error)
{
    gboolean reaches_further = snapshot->files->len >= MOST_FILES;
    for (guint i = 0; i < snapshot->files->len; i++) {
        const GwSource *source = gw_snapshot_file(snapshot, i);
        g_autofree char *copy = g_build_filename(root, source->path, NULL);
        g_autofree char *folder = g_path_get_dirname(copy);
        if (g_mkdir_with_parents(folder, 0700) != 0)
            return gw_fail_errno(error, errno, _("A temporary folder cannot be made"));
        if (!g_file_set_contents_full(copy, g_bytes_get_data(source->content, NULL),
                                      (gssize)g_bytes_get_size(source->content), G_FILE_SET_CONTENTS_NONE,
                                      0600, error))
            return FALSE;
        reaches_further |= gw_text_matches(source->text, REACHES_FURTHER);
    }
    /* Last, or a copy could be written through a link. */
    if (reaches_further && snapshot->submission.home == NULL)
        link_surroundings(root, "/");
    return TRUE;
}
