#include "core/source/java.h"

/* Comments and literals are matched only so that what is inside them is not. */
static const char pattern[] =
    "//[^\\n]*+|/\\*(?:[^*]++|\\*(?!/))*+\\*/|\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]++|\\\\.)*+'"
    "|\\bpackage\\s+(?<package>[\\w.]+)"
    "|(?<public>\\bpublic\\s+(?:(?:final|abstract|strictfp)\\s+)*)?(?<![.\\w])(?:class|interface|enum|record)\\s+(?<class>[\\w$]+)"
    "|(?<main>\\bvoid\\s+main\\s*\\()|[{}]";

static char *fetch(const GMatchInfo *match, const char *group)
{
    g_autofree char *text = g_match_info_fetch_named(match, group);
    return text != NULL && *text != '\0' ? g_steal_pointer(&text) : NULL;
}

static char *qualify(const char *package, const GPtrArray *blocks)
{
    GString *name = g_string_new(package);
    const char *separator = package != NULL ? "." : "";
    for (guint i = 0; i < blocks->len; i++) {
        if (blocks->pdata[i] != NULL) {
            g_string_append_printf(name, "%s%s", separator, (const char *)blocks->pdata[i]);
            separator = "$";
        }
    }
    return g_string_free(name, FALSE);
}

GwJavaNames gw_java_names(const char *source)
{
    GwJavaNames names = {0};
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_autoptr(GPtrArray) blocks =
        g_ptr_array_new_with_free_func(g_free); /* the class that each open brace began, or NULL */
    g_autofree char *package = NULL;
    g_autofree char *declared = NULL;
    for (g_regex_match(regex, source, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *whole = g_match_info_fetch(match, 0);
        g_autofree char *class = fetch(match, "class");
        g_autofree char *is_public = fetch(match, "public");
        g_autofree char *is_main = fetch(match, "main");
        if (package == NULL)
            package = fetch(match, "package");
        if (is_public != NULL && blocks->len == 0 && names.public_class == NULL)
            names.public_class = g_strdup(class);
        if (class != NULL) {
            g_free(declared);
            declared = g_steal_pointer(&class);
        } else if (is_main != NULL &&
                   (names.main_class == NULL ||
                    (blocks->len == 1 && g_strcmp0(blocks->pdata[0], names.public_class) == 0))) {
            g_free(names.main_class);
            names.main_class = qualify(package, blocks);
        } else if (*whole == '{') {
            g_ptr_array_add(blocks, g_steal_pointer(&declared));
        } else if (*whole == '}' && blocks->len > 0) {
            g_ptr_array_remove_index(blocks, blocks->len - 1);
        }
    }
    return names;
}

void gw_java_names_clear(GwJavaNames *names)
{
    g_free(names->public_class);
    g_free(names->main_class);
}

gboolean gw_java_is_compact(const GwJavaNames *names)
{
    return names->main_class != NULL && *names->main_class == '\0';
}
