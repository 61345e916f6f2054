#include "core/run/post.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/run/source.h"

#define FENCED_BLOCK \
    "^(?<indent> *)(?<fence>`{3,}|~{3,})[ \\t]*(?<label>[^\\s`{]*)[^\\n`]*\\n(?<code>(?:.*\\n)*?) *\\k<fence>[`~]*[ \\t\\r]*$"

/* What a script's fragment lacks. */
#define READS_INPUT "\\binput\\b|stdin|open\\(0|readFileSync|def\\s+(Anna|Bruno)\\b"

typedef struct {
    char *code;
    const GwLanguage *language;
    int line;
    gboolean is_whole;
} Block;

static void block_clear(gpointer data)
{
    g_free(((Block *)data)->code);
}

gboolean gw_path_is_post(const char *path)
{
    return g_regex_match_simple("\\.(md|markdown)$", path, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static const GwLanguage *language_of_label(const char *label, const char *code)
{
    g_autofree char *lower = g_ascii_strdown(label, -1);
    const GwLanguage *language = gw_language_find(lower);
    if (language == NULL)
        language = gw_language_of_extension(lower);
    return language != NULL ? language : gw_text_guess_language(code);
}

/* In a list, a block is indented like its fence. */
static char *fetch_code(const GMatchInfo *match)
{
    g_autofree char *code = g_match_info_fetch_named(match, "code");
    g_autofree char *indent = g_match_info_fetch_named(match, "indent");
    g_autoptr(GRegex) margin =
        g_regex_new(gw_phrase("^ {0,%zu}", MIN(strlen(indent), 80)).text, G_REGEX_MULTILINE, 0, NULL);
    return g_regex_replace_literal(margin, code, -1, 0, "", 0, NULL);
}

/* The blocks that are whole programs; or if there is none, all that hold code. */
static GArray *find_blocks(const char *post, const GwLanguage *only)
{
    GArray *blocks = g_array_new(FALSE, FALSE, sizeof(Block));
    g_array_set_clear_func(blocks, block_clear);
    g_autoptr(GRegex) regex = g_regex_new(FENCED_BLOCK, G_REGEX_MULTILINE | G_REGEX_NEWLINE_LF, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    gboolean any_whole = FALSE;
    int line = 1;
    int counted = 0;
    for (g_regex_match(regex, post, 0, &match); g_match_info_matches(match); g_match_info_next(match, NULL)) {
        int start = 0;
        for (g_match_info_fetch_named_pos(match, "code", &start, NULL); counted < start; counted++)
            line += post[counted] == '\n';
        g_autofree char *label = g_match_info_fetch_named(match, "label");
        g_autofree char *code = fetch_code(match);
        const GwLanguage *language = language_of_label(label, code);
        if (language == NULL || (only != NULL && language != only))
            continue;
        const gboolean is_whole =
            gw_text_matches(code, language->starts != NULL ? language->starts : READS_INPUT);
        g_array_append_vals(blocks, &(Block){g_steal_pointer(&code), language, line, is_whole}, 1);
        any_whole |= is_whole;
    }
    for (guint i = blocks->len; any_whole && i-- > 0;)
        if (!g_array_index(blocks, Block, i).is_whole)
            g_array_remove_index(blocks, i);
    return blocks;
}

static void fail_to_choose(const GArray *blocks, GError **error)
{
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < blocks->len; i++) {
        const Block *block = &g_array_index(blocks, Block, i);
        g_string_append(list, "\n  ");
        g_string_append_printf(list, _("%u: %s, from line %d"), i + 1, block->language->name, block->line);
    }
    if (blocks->len == 0)
        gw_fail(error, GW_ERROR_INPUT, _("the post has no program in a fenced block"));
    else
        gw_fail(error, GW_ERROR_AMBIGUOUS, "%s%s",
                _("choose one of the post’s programs with --program NUMBER:"), list->str);
}

char *gw_post_program(const char *post, int number, const GwLanguage **language, GError **error)
{
    /* A language that no block has may still be how the one program is to be run, as PyPy is. */
    g_autoptr(GArray) in_language = find_blocks(post, *language);
    g_autoptr(GArray) blocks = in_language->len > 0 ? g_array_ref(in_language) : find_blocks(post, NULL);
    if (number == 0 ? blocks->len != 1 : number > (int)blocks->len) {
        fail_to_choose(blocks, error);
        return NULL;
    }
    const Block *block = &g_array_index(blocks, Block, MAX(number - 1, 0));
    g_autofree char *above = g_strnfill((gsize)block->line - 1, '\n');
    *language = block->language;
    return g_strconcat(above, block->code, NULL);
}
