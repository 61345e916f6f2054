#include "ui/document/source-reading.h"

#include "core/base/error.h"
#include "core/judge/runner.h"
#include "core/run/post.h"

GwCode gw_code_read(GBytes *bytes, const char *path, GError **error)
{
    GwCode code = {0};
    g_autofree char *text = gw_decode_exactly(bytes, &code.encoding, NULL);
    if (text == NULL)
        return code;
    const GwLanguage *language = path != NULL ? gw_language_of_path(path) : NULL;
    const gboolean may_be_a_post = path != NULL ? gw_path_is_post(path) : strstr(text, "```") != NULL;
    g_autofree char *first = may_be_a_post ? gw_post_program(text, 1, &language, NULL) : NULL;
    language = language != NULL || may_be_a_post ? language : gw_text_recognise_code(text);
    if (language == NULL || !gw_source_check_size(g_bytes_get_size(bytes), error))
        return code;
    code.extension = first != NULL ? "md" : language->extensions[0] != NULL ? language->extensions[0] : "txt";
    code.text = g_steal_pointer(&text);
    return code;
}

GwSourceFile *gw_code_open(const GwCode *code, const GwCatalog *catalog, const GwProblem *problem)
{
    for (int i = 0; i < catalog->count; i++)
        for (const char *const *part = catalog->problems[i]->runner->parts; part != NULL && *part != NULL;
             part++)
            problem = gw_text_matches(code->text, *part) ? catalog->problems[i] : problem;
    g_autofree char *name = g_strconcat("solution.", code->extension, NULL);
    return gw_source_file_new(problem, name, code->text, code->encoding);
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
