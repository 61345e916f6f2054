#include "core/build/toolchain.h"

#include <glob.h>
#include <stdlib.h>

#include "core/source/source.h"

#define USUAL_PARTS "bin,lib,lib32,lib64,libexec,include"

/*
 * What is opened of the prefix that a tool is in, by the first mark that the prefix has. Never the whole of
 * it: ~/.cargo has a token in it, ~/.local a keyring, and a project that is its own environment has the model
 * solution.
 */
static const struct {
    const char *mark, *parts;
} prefixes[] = {
    {"pyvenv.cfg", "pyvenv.cfg,lib{,64}/{python,pypy}*"},
    {"conda-meta", USUAL_PARTS ",*-conda-linux-*,ssl/openssl.cnf"},
    {"lib/jrt-fs.jar", USUAL_PARTS ",conf,jmods,release"},
    {"lib/kotlin-compiler.jar", USUAL_PARTS ",build.txt"},
    {"pkg/tool", USUAL_PARTS ",pkg,src,api,go.env,VERSION"},
    {"lib-python", USUAL_PARTS ",lib-python,lib_pypy"},
    {"shims", USUAL_PARTS ",shims,version,versions,plugins,pyenv.d,installs"},
    {".", USUAL_PARTS ",*-linux-gnu*"},
};

static gboolean has(const char *prefix, const char *name)
{
    g_autofree char *path = g_build_filename(prefix, name, NULL);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

static void add_parts(GStrvBuilder *paths, const char *prefix)
{
    gsize i = 0;
    while (i + 1 < G_N_ELEMENTS(prefixes) && !has(prefix, prefixes[i].mark))
        i++;
    g_autoptr(GString) pattern = g_string_new(NULL);
    for (const char *at = prefix; *at != '\0'; at++)
        g_string_append_printf(pattern, *at == '/' ? "%c" : "\\%c", *at);
    g_string_append_printf(pattern, "/{%s}", prefixes[i].parts);
    glob_t found = {0};
    glob(pattern->str, GLOB_BRACE | GLOB_NOSORT, NULL, &found);
    for (gsize k = 0; k < found.gl_pathc; k++)
        g_strv_builder_add(paths, found.gl_pathv[k]);
    globfree(&found);
}

/* A virtual environment may hold a copy of its interpreter, and then only names where the rest is. */
static void add_base_of_environment(GStrvBuilder *paths, const char *prefix)
{
    g_autofree char *path = g_build_filename(prefix, "pyvenv.cfg", NULL);
    g_autofree char *settings = NULL;
    g_autofree char *home =
        g_file_get_contents(path, &settings, NULL, NULL) && g_utf8_validate(settings, -1, NULL)
            ? gw_text_find(settings, "^home *= *(/.+)/bin/?$", NULL)
            : NULL;
    if (home != NULL)
        add_parts(paths, home);
}

static void add_prefix_of(GStrvBuilder *paths, const char *tool)
{
    if (g_str_has_prefix(tool, "/usr/") || g_str_has_prefix(tool, "/bin/"))
        return;
    g_strv_builder_add(paths, tool);
    g_autofree char *folder = g_path_get_dirname(tool);
    if (!g_str_has_suffix(folder, "/bin") && !g_str_has_suffix(folder, "/shims"))
        return;
    g_autofree char *prefix = g_path_get_dirname(folder);
    add_parts(paths, prefix);
    add_base_of_environment(paths, prefix);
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
    /* A compiler may run on the machine that its programs do, and they need its libraries. */
    char **const commands[] = {language->build, language->run};
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autofree char *tool = commands[i] != NULL && strchr(commands[i][0], '{') == NULL
                                    ? gw_language_find_tool(language, commands[i][0], NULL)
                                    : NULL;
        if (tool != NULL)
            gw_toolchain_add_tool(paths, tool);
    }
    for (char **word = language->reads; word != NULL && *word != NULL; word++) {
        g_autofree char *path = **word == '$'   ? g_strdup(g_getenv(*word + 1))
                                : **word == '~' ? g_build_filename(g_get_home_dir(), *word + 1, NULL)
                                                : g_strdup(*word);
        if (path != NULL && g_path_is_absolute(path))
            g_strv_builder_add(paths, path);
    }
}
