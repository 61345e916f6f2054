#include "core/judge/starters.h"

#include "core/base/error.h"
#include "core/base/text.h"

/* Pairs of a file's name and its text. The name is the problem's id, "-solved" or not, and the language's
 * ending. */
static const char *const files[][2] = {
#include "starters.inc"
};

const char *gw_starter(const GwProblem *problem, const GwLanguage *language, gboolean solved, GError **error)
{
    g_autoptr(GString) offered = g_string_new(NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        const char *name = files[i][0];
        const gboolean is_solved = strstr(name, "-solved.") != NULL;
        if (g_str_has_prefix(name, problem->id) && gw_language_of_path(name) == language &&
            is_solved == solved)
            return files[i][1];
        g_string_append_printf(offered, "\n  --problem %.*s --language %s%s", (int)strcspn(name, "-."), name,
                               gw_language_of_path(name)->keyword, is_solved ? " --solved" : "");
    }
    gw_fail(error, GW_ERROR_INPUT, "%s%s", _("There is no such starter. There are:"), offered->str);
    return NULL;
}
