/* Prints the manual's pages as one web page, with its pictures inside, for Help to open. */
#include <glib.h>
#include <md4c-html.h>
#include <stdio.h>

static const char head[] =
    "<!DOCTYPE html>\n<html lang=\"en\"><meta charset=\"utf-8\"><title>Gridwalk</title>\n"
    "<meta name=\"viewport\" content=\"width=device-width\"><meta name=\"color-scheme\" content=\"light dark\">\n"
    "<style>body{font:17px/1.55 system-ui,sans-serif;max-width:48em;margin:0 auto;padding:1em 1em 4em}"
    "h1{margin-top:2em}img{max-width:100%}pre{overflow:auto;padding:.8em;border-radius:6px;background:#8882}"
    "table{border-collapse:collapse}td,th{text-align:left;vertical-align:top;padding:.3em .7em;border-bottom:1px solid #8884}"
    "nav a{margin-right:1em;white-space:nowrap;display:inline-block}</style>\n";

typedef struct {
    char *name, *folder; /* the name has no ending */
    GString *contents;   /* of the whole manual */
} Page;

static void append(const MD_CHAR *html, MD_SIZE size, void *out)
{
    g_string_append_len(out, html, size);
}

/* Its id is the page's name, or that and the heading's anchor as a Markdown viewer makes it. */
static gboolean name_heading(const GMatchInfo *match, GString *out, gpointer data)
{
    const Page *page = data;
    g_autofree char *level = g_match_info_fetch(match, 1);
    g_autofree char *title = g_match_info_fetch(match, 2);
    g_autoptr(GRegex) marks = g_regex_new("<[^>]*>|[^\\w -]", 0, 0, NULL);
    g_autofree char *words = g_regex_replace_literal(marks, title, -1, 0, "", 0, NULL);
    g_autofree char *anchor = g_strdelimit(g_ascii_strdown(words, -1), " ", '-');
    g_string_append_printf(out, "<h%s id=\"%s-%s\">%s", level, page->name, *level == '1' ? "" : anchor,
                           title);
    if (*level == '1')
        g_string_append_printf(page->contents, "<a href=\"#%s-\">%s</a>\n", page->name, title);
    return FALSE;
}

/* A link to a file of the source tree is left with no target. */
static gboolean point_inward(const GMatchInfo *match, GString *out, gpointer data)
{
    g_autofree char *file = g_match_info_fetch(match, 1);
    g_autofree char *anchor = g_match_info_fetch(match, 2);
    g_autofree char *name = g_path_get_basename(file);
    if (*file == '\0' || g_str_has_suffix(file, ".md"))
        g_string_append_printf(out, " href=\"#%.*s-%s\"",
                               (int)strcspn(*file != '\0' ? name : ((const Page *)data)->name, "."),
                               *file != '\0' ? name : ((const Page *)data)->name, anchor);
    return FALSE;
}

static gboolean embed_picture(const GMatchInfo *match, GString *out, gpointer data)
{
    g_autofree char *file = g_match_info_fetch(match, 1);
    g_autofree char *path = g_build_filename(((const Page *)data)->folder, file, NULL);
    g_autofree char *bytes = NULL;
    gsize size = 0;
    if (!g_file_get_contents(path, &bytes, &size, NULL))
        g_error("%s cannot be read", path);
    g_autofree char *coded = g_base64_encode((const guchar *)bytes, size);
    g_string_append_printf(out, "<img src=\"data:image/%s;base64,%s\"", strrchr(file, '.') + 1, coded);
    return FALSE;
}

static void rewrite(GString *html, const char *pattern, GRegexEvalCallback change, Page *page)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    g_autofree char *changed = g_regex_replace_eval(regex, html->str, -1, 0, 0, change, page, NULL);
    g_string_assign(html, changed);
}

int main(int argc, char **argv)
{
    g_autoptr(GString) contents = g_string_new(NULL);
    g_autoptr(GString) body = g_string_new(NULL);
    for (int i = 1; i < argc; i++) {
        g_autofree char *text = NULL;
        g_autofree char *name = g_path_get_basename(argv[i]);
        g_autofree char *folder = g_path_get_dirname(argv[i]);
        g_autoptr(GString) html = g_string_new(NULL);
        if (!g_file_get_contents(argv[i], &text, NULL, NULL))
            g_error("%s cannot be read", argv[i]);
        md_html(text, (MD_SIZE)strlen(text), append, html, MD_FLAG_TABLES, 0);
        Page page = {g_strdelimit(name, ".", '\0'), folder, contents};
        rewrite(html, "<h(\\d)>(.*)(?=</h)", name_heading, &page);
        rewrite(html, "(?<=<a) href=\"([^\"#:]*)#?([^\":]*)\"", point_inward, &page);
        rewrite(html, "<img src=\"([^\"]*)\"", embed_picture, &page);
        g_string_append(body, html->str);
    }
    return printf("%s<nav>\n%s</nav>\n%s</html>\n", head, contents->str, body->str) < 0;
}
