#include "core/run/toolchain.h"

#include <stdlib.h>

#include "core/base/paths.h"

/* Never the whole prefix: ~/.cargo has a token in it, ~/.local a keyring, and ~ everything. */
#define OF_ANY_PREFIX "bin|lib|lib32|lib64|libexec|include"
#define OF_ITS_OWN_PREFIX \
    "conf|jmods|release|build\\.txt|pkg|src|api|go\\.env|VERSION|pyvenv\\.cfg|lib-python|lib_pypy|.*-linux-.*|shims|versions?|plugins|pyenv\\.d|installs"

static void add_prefix_of(GStrvBuilder *paths, const char *tool)
{
    if (g_str_has_prefix(tool, "/usr/") || g_str_has_prefix(tool, "/bin/"))
        return;
    g_strv_builder_add(paths, tool);
    g_autofree char *folder = g_path_get_dirname(tool);
    if (!g_str_has_suffix(folder, "/bin") && !g_str_has_suffix(folder, "/shims"))
        return;
    g_autofree char *prefix = g_path_get_dirname(folder);
    const gboolean is_shared =
        gw_path_is_within(g_get_home_dir(), prefix) || g_str_has_suffix(prefix, "/.local");
    g_autoptr(GRegex) parts =
        g_regex_new(is_shared ? "^(" OF_ANY_PREFIX ")$" : "^(" OF_ANY_PREFIX "|" OF_ITS_OWN_PREFIX ")$",
                    G_REGEX_RAW, 0, NULL);
    g_autoptr(GDir) listing = g_dir_open(prefix, 0, NULL);
    for (const char *name = NULL; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
        g_autofree char *path = g_build_filename(prefix, name, NULL);
        if (g_regex_match(parts, name, 0, NULL))
            g_strv_builder_add(paths, path);
    }
}

void gw_toolchain_add_tool(GStrvBuilder *paths, const char *tool)
{
    g_autofree char *real = realpath(tool, NULL);
    add_prefix_of(paths, tool);
    if (real != NULL && !g_str_equal(real, tool))
        add_prefix_of(paths, real);
}

void gw_toolchain_add_language(GStrvBuilder *paths, const GwLanguage *language)
{
    /* A compiler may run on the machine that its programs do. */
    g_autofree char *machine = language->run != NULL && strchr(language->run[0], '{') == NULL
                                   ? gw_language_find_tool(language, language->run[0], NULL)
                                   : NULL;
    if (machine != NULL)
        gw_toolchain_add_tool(paths, machine);
    for (char **word = language->reads; word != NULL && *word != NULL; word++) {
        g_autofree char *path = **word == '$'   ? g_strdup(g_getenv(*word + 1))
                                : **word == '~' ? g_build_filename(g_get_home_dir(), *word + 1, NULL)
                                                : g_strdup(*word);
        if (path != NULL && g_path_is_absolute(path))
            g_strv_builder_add(paths, path);
    }
}
