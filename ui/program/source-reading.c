#include "ui/program/source-reading.h"

#include "core/base/files.h"
#include "core/formats/encoding.h"
#include "core/judge/runner.h"
#include "core/problems/catalog.h"
#include "core/problems/grid/shelf.h"
#include "core/source/posted-programs.h"

/* NULL if it holds no code. */
static const GwLanguage *language_of(const char *text, const char *path, gboolean is_post)
{
    const GwLanguage *language = path != NULL ? gw_language_of_path(path) : NULL;
    if (!is_post)
        return language != NULL ? language : gw_text_recognise_code(text);
    g_free(gw_posted_program(text, NULL, 1, &language, NULL));
    return language;
}

gboolean gw_bytes_hold_code(GBytes *bytes, const char *path, const char *charset, GError **error)
{
    g_autoptr(GBytes) decoded = gw_decode_text(bytes, charset, NULL, NULL);
    if (decoded == NULL)
        return FALSE;
    const gsize size = g_bytes_get_size(decoded);
    g_autofree char *text = g_strdup_printf("%.*s\n", (int)MIN(size, GW_MAX_SOURCE_BYTES),
                                            size > 0 ? (const char *)g_bytes_get_data(decoded, NULL) : "");
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return language_of(valid, path, gw_is_post(path, valid)) != NULL &&
           gw_source_check_size(g_bytes_get_size(bytes), error);
}

GwSourceFile *gw_code_open(GBytes *bytes, const char *path, const char *charset, const GwProblem *problem,
                           gboolean *is_whole, GError **error)
{
    GwEncoding encoding;
    g_autofree char *text = gw_source_load(bytes, charset, &encoding, error);
    if (text == NULL)
        return NULL;
    const gboolean is_post = gw_is_post(path, text);
    const GwLanguage *language = language_of(text, path, is_post);
    for (int i = 0; i < gw_catalog.count; i++)
        for (const char *const *part = gw_catalog.problems[i]->runner->parts; part != NULL && *part != NULL;
             part++)
            problem = gw_text_matches(text, *part) ? gw_catalog.problems[i] : problem;
    /* Markdown stays as it is, and so does a post with a choice of programs. */
    g_autofree char *program =
        is_post && !gw_text_matches(text, "^ *(```|~~~)")
            ? gw_posted_program(text, problem != NULL ? problem->runner->parts : NULL, 0, &language, NULL)
            : NULL;
    *is_whole = program == NULL;
    const char *code = *is_whole ? text : program + strspn(program, "\n");
    g_autofree char *name =
        g_strconcat("solution.",
                    is_post && *is_whole                                  ? "md"
                    : language != NULL && language->extensions[0] != NULL ? language->extensions[0]
                                                                          : "txt",
                    NULL);
    return gw_source_file_new(problem, name, code, encoding);
}

gboolean gw_bytes_hold_problem(GBytes *bytes, const char *path)
{
    if (path == NULL || !g_str_has_suffix(path, GW_PROBLEM_SUFFIX))
        return FALSE;
    g_autofree char *text = gw_source_load(bytes, NULL, &(GwEncoding){0}, NULL);
    return gw_problem_folder_holds(path) ||
           (text != NULL && (gw_text_matches(text, "^return *[{]") ||
                             gw_text_matches(text, "\\bsamples *= *[{]\\s*sample\\b")));
}

GwSourceFile *gw_problem_file_open(const char *path, GError **error)
{
    GwEncoding encoding;
    g_autoptr(GBytes) bytes = gw_file_read(path, NULL, error);
    g_autofree char *text = bytes != NULL && gw_source_check_size(g_bytes_get_size(bytes), error)
                                ? gw_source_load(bytes, NULL, &encoding, error)
                                : NULL;
    if (text == NULL)
        return NULL;
    GwSourceFile *file = gw_problem_file_new("", text, encoding);
    GwOrigin origin = {g_strdup(path)};
    gw_origin_set_content(&origin, bytes);
    gw_work_set_origin(file, &origin);
    gw_origin_clear(&origin);
    return file;
}

GStrv gw_code_with_partners(const char *const *paths, const GwCatalog *catalog)
{
    g_autoptr(GStrvBuilder) all = g_strv_builder_new();
    g_strv_builder_addv(all, (const char **)paths);
    for (int i = 0; i < catalog->count && paths[0] != NULL && paths[1] == NULL; i++) {
        const char *const *partners = catalog->problems[i]->runner->partners;
        g_autofree char *name = g_path_get_basename(paths[0]);
        g_autofree char *folder = g_path_get_dirname(paths[0]);
        for (const char *const *other = partners;
             other != NULL && *other != NULL && g_strv_contains(partners, name); other++) {
            g_autofree char *path = g_build_filename(folder, *other, NULL);
            if (!g_str_equal(*other, name) && gw_language_of_path(*other) == gw_language_of_path(name) &&
                g_file_test(path, G_FILE_TEST_IS_REGULAR))
                g_strv_builder_add(all, path);
        }
    }
    return g_strv_builder_end(all);
}
