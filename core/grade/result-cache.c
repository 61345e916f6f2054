#include "core/grade/result-cache.h"

#include <glib/gstdio.h>
#include <stdint.h>

#include "core/base/files.h"
#include "core/grade/grades.h"

#define GROUP "Result"
/* Installing a library changes these results, and nothing that a key holds. */
#define LACKS_A_LIBRARY \
    "No module named|ImportError|Cannot find (module|package)|fatal error: .*(No such file|not found)|package \\S+ (does not exist|is not in)|cannot find (-l|package)"

enum { KEPT_SECONDS = 30 * 24 * 60 * 60 };

static char *cache_path(const char *key)
{
    return g_build_filename(g_get_user_cache_dir(), "gridwalk", "results", key, NULL);
}

static void append_identity(GString *out, const char *path)
{
    GStatBuf file;
    if (path != NULL && g_stat(path, &file) == 0)
        g_string_append_printf(out, "%s %ju %jd %jd.%ld\n", path, (uintmax_t)file.st_ino,
                               (intmax_t)file.st_size, (intmax_t)file.st_mtim.tv_sec, file.st_mtim.tv_nsec);
}

static void append_tools(GString *out, const GwLanguage *language)
{
    const char *const names[] = {language->build != NULL ? language->build[0] : NULL, language->run[0],
                                 language->debugger};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *tool = names[i] != NULL ? gw_language_find_tool(language, names[i], NULL) : NULL;
        append_identity(out, tool);
    }
    for (char **variable = language->environment; variable != NULL && *variable != NULL; variable++)
        if (g_getenv(*variable) != NULL)
            g_string_append_printf(out, "%s=%s\n", *variable, g_getenv(*variable));
}

char *gw_result_cache_setting(const GwCheck *check)
{
    g_autoptr(GKeyFile) terms = g_key_file_new();
    gw_grades_write_terms(check, terms, GROUP);
    g_autofree char *text = g_key_file_to_data(terms, NULL, NULL);
    g_autoptr(GString) all = g_string_new(text);
    if (check->problem->digest != NULL)
        g_string_append(all, check->problem->digest);
    /* A result has sentences and numbers in it, in the language of its day. */
    g_string_append_printf(all, GW_VERSION " %s %g\n", _("It does not compile."), 0.5);
    /* The program that is running, even if another has been installed over it since. */
    append_identity(all, "/proc/self/exe");
    g_autofree char *languages = gw_languages_user_path();
    append_identity(all, languages);
    for (guint i = 0; i < gw_languages()->len; i++)
        if (((const GwLanguage *)gw_languages()->pdata[i])->run != NULL)
            append_tools(all, gw_languages()->pdata[i]);
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, all->str, -1);
}

GwGradeRow *gw_result_cache_find(const GwProblem *problem, const char *key)
{
    g_autofree char *path = cache_path(key);
    g_autoptr(GKeyFile) file = g_key_file_new();
    return g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL)
               ? gw_grade_row_read(problem, file, GROUP)
               : NULL;
}

void gw_result_cache_keep(const GwGradeRow *result, const char *key)
{
    g_autofree char *path = cache_path(key);
    g_autofree char *folder = g_path_get_dirname(path);
    g_unlink(path);
    if (!result->is_judged || (result->errors != NULL && gw_text_matches(result->errors, LACKS_A_LIBRARY)) ||
        g_mkdir_with_parents(folder, 0700) != 0)
        return;
    g_autoptr(GKeyFile) file = g_key_file_new();
    gw_grade_row_write(result, GW_ROW_RESULT | GW_ROW_BOARD, file, GROUP);
    gsize size = 0;
    char *text = g_key_file_to_data(file, &size, NULL);
    g_autoptr(GBytes) content = g_bytes_new_take(text, size);
    gw_file_write(path, content, NULL, NULL);
}

void gw_result_cache_trim(void)
{
    g_autofree char *folder = cache_path(NULL);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *key = NULL; listing != NULL && (key = g_dir_read_name(listing)) != NULL;) {
        g_autofree char *path = cache_path(key);
        GStatBuf file;
        if (g_lstat(path, &file) == 0 && file.st_mtime < g_get_real_time() / G_USEC_PER_SEC - KEPT_SECONDS)
            g_unlink(path);
    }
}
