#include "core/source/starters.h"

#include "core/base/arguments.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/encoding.h"

/* Pairs of a file's name and its text. The name is the problem's id, "-solved" or not, and the language's
 * ending. A template's is the language's keyword and ".txt". */
static const char *const files[][2] = {
#include "starters.inc"
};

static const char *find_built_in(const char *stem, const char *ending)
{
    g_autofree char *name = g_strconcat(stem, ending, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++)
        if (g_str_equal(files[i][0], name))
            return files[i][1];
    return NULL;
}

/* ice.lua without its ending. */
static char *stem_of(const char *path)
{
    const char *dot = strrchr(strrchr(path, G_DIR_SEPARATOR), '.');
    return dot != NULL ? g_strndup(path, (gsize)(dot - path)) : g_strdup(path);
}

static const char *read_model(const char *path, GError **error)
{
    g_autoptr(GError) fault = NULL;
    g_autoptr(GBytes) bytes = gw_file_read(path, NULL, &fault);
    g_autoptr(GBytes) text = bytes != NULL ? gw_decode_text(bytes, NULL, &(GwLocation){0}, &fault) : NULL;
    if (text == NULL) {
        g_autofree char *name = gw_argument_display_name(path);
        gw_fail(error, GW_ERROR_PROBLEM, "%s: %s", name, fault->message);
        return NULL;
    }
    g_autofree char *source = g_strndup(g_bytes_get_data(text, NULL), g_bytes_get_size(text));
    return g_bytes_get_size(text) > 0 ? g_intern_string(source) : NULL;
}

/* NULL with no error if there is none. */
static const char *find(const GwProblem *problem, const GwLanguage *language, gboolean solved, GError **error)
{
    if (!solved && problem->fill_in != NULL) {
        const char *template = find_built_in(language->keyword, ".txt");
        g_autofree char *starter = template != NULL ? problem->fill_in(problem, template) : NULL;
        return g_intern_string(starter);
    }
    g_autofree char *stem = problem->path != NULL ? stem_of(problem->path) : NULL;
    const char *found = NULL;
    for (char **extension = language->extensions; *extension != NULL && language->run != NULL; extension++) {
        g_autofree char *beside = stem != NULL ? g_strconcat(stem, ".", *extension, NULL) : NULL;
        if (beside != NULL && g_file_test(beside, G_FILE_TEST_IS_REGULAR))
            return read_model(beside, error);
        if (found == NULL && (problem->path == NULL || problem->copies_built_in))
            found = find_built_in(problem->id, gw_phrase("%s.%s", solved ? "-solved" : "", *extension).text);
    }
    return found;
}

const char *gw_model_solution(const GwProblem *problem, const GwLanguage *language, GError **error)
{
    return find(problem, language, TRUE, error);
}

const char *gw_starter(const GwProblem *problem, const GwLanguage *language, gboolean solved, GError **error)
{
    g_autoptr(GString) offered = g_string_new(NULL);
    g_autoptr(GError) fault = NULL;
    const char *source = language != NULL ? find(problem, language, solved, &fault) : NULL;
    for (guint i = 0; i < gw_languages()->len && source == NULL && fault == NULL; i++) {
        const GwLanguage *other = gw_languages()->pdata[i];
        const char *its = find(problem, other, solved, &fault);
        if (its != NULL)
            g_string_append_printf(offered, "%s%s", offered->len > 0 ? "|" : "", other->keyword);
        /* PyPy takes what Python does. */
        if (language != NULL && language->standards == NULL && gw_language_find(other->otherwise) == language)
            source = its;
    }
    if (source != NULL)
        return source;
    if (fault != NULL) {
        g_propagate_error(error, g_steal_pointer(&fault));
    } else if (offered->len > 0 || problem->path == NULL) {
        gw_fail(error, GW_ERROR_INPUT,
                solved ? _("This problem has a model solution with --language %s.")
                       : _("This problem has a starter with --language %s."),
                offered->str);
    } else {
        g_autofree char *stem = stem_of(problem->path);
        g_autofree char *name = g_filename_display_basename(stem);
        gw_fail(
            error, GW_ERROR_INPUT,
            _("This problem has no model solution. To give it one, put a source such as “%s.py” beside its file."),
            name);
    }
    return NULL;
}
