#include "core/source/starters.h"

#include "core/base/error.h"
#include "core/base/text.h"

/* Pairs of a file's name and its text. The name is the problem's id, "-solved" or not, and the language's
 * ending. */
static const char *const files[][2] = {
#include "starters.inc"
};

/* PyPy takes what Python does. */
static gboolean is_in(const char *name, const GwLanguage *language)
{
    const GwLanguage *own = gw_language_of_path(name);
    return own == language ||
           (language != NULL && language->standards == NULL && gw_language_find(own->otherwise) == language);
}

const char *gw_starter(const GwProblem *problem, const GwLanguage *language, gboolean solved, GError **error)
{
    g_autoptr(GString) offered = g_string_new(NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        const char *name = files[i][0];
        if (!g_str_has_prefix(name, problem->id) || (strstr(name, "-solved.") != NULL) != solved)
            continue;
        if (is_in(name, language))
            return files[i][1];
        g_string_append_printf(offered, "%s%s", offered->len > 0 ? "|" : "",
                               gw_language_of_path(name)->keyword);
    }
    gw_fail(error, GW_ERROR_INPUT,
            solved ? _("This problem has a model solution with --language %s.")
                   : _("This problem has a starter with --language %s."),
            offered->str);
    return NULL;
}
