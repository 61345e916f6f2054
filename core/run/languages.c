#include "core/run/languages.h"

#include "core/base/error.h"
#include "core/base/paths.h"
#include "core/base/text.h"

static const struct {
    const char *keyword, *name, *endings;
    int factor, extra_ms;
} languages[GW_N_LANGUAGES] = {
    [GW_LANGUAGE_GUESS] = {"auto", N_("From the file"), "", 1, 0},
    [GW_LANGUAGE_C] = {"c", "C", " .c ", 1, 0},
    [GW_LANGUAGE_CPP] = {"c++", "C++", " .cpp .cc .cxx .c++ ", 1, 0},
    [GW_LANGUAGE_PYTHON] = {"python", "Python 3", " .py .py3 ", 3, 2000},
    [GW_LANGUAGE_PYPY] = {"pypy", "PyPy 3", " .pypy ", 3, 2000},
    [GW_LANGUAGE_JAVA] = {"java", "Java", " .java ", 2, 1000},
};

const char *gw_language_keyword(GwLanguage language)
{
    return languages[language].keyword;
}

const char *gw_language_name(GwLanguage language)
{
    return languages[language].name;
}

int gw_language_allowance(GwLanguage language, int cpu_ms)
{
    return languages[language].factor * cpu_ms + languages[language].extra_ms;
}

GwLanguage gw_language_of_path(const char *path)
{
    const char *dot = strrchr(path, '.');
    g_autofree char *ending = g_ascii_strdown(gw_phrase(" %s ", dot != NULL ? dot : "?").text, -1);
    for (GwLanguage language = 0; language < GW_N_LANGUAGES; language++)
        if (strstr(languages[language].endings, ending) != NULL)
            return language;
    return GW_LANGUAGE_GUESS;
}

char *gw_find_tool(const char *name, const char *package, GError **error)
{
    g_autofree char *path = g_find_program_in_path(name);
    if (path != NULL)
        return gw_path_absolute(path);
    gw_fail(error, GW_ERROR_TOOL,
            _("“%s” is not installed, so nothing was judged. On Debian or Ubuntu: sudo apt install %s"), name,
            package);
    return NULL;
}
