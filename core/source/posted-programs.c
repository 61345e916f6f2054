#include "core/source/posted-programs.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/source/source.h"
#include "core/source/unfenced.h"

#define FENCED_BLOCK \
    "^(?<indent> *)(?<fence>`{3,}|~{3,})[ \\t]*(?<label>[^\\s`{]*)[^\\n`]*\\n(?<code>(?:.*\\n)*?) *\\k<fence>[`~]*[ \\t\\r]*$"

#define DEFINES_A_PART "def\\s+(Anna|Bruno)\\b"

typedef struct {
    char *code;
    const GwLanguage *language;
    int line;
    int wholeness; /* one for starting, and one for reading input */
} Block;

static void block_clear(gpointer data)
{
    g_free(((Block *)data)->code);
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

/* Takes the code. */
static void add_block(GArray *blocks, char *code, const GwLanguage *language, int line,
                      const GwLanguage *only)
{
    if (language == NULL || (only != NULL && language != only)) {
        g_free(code);
        return;
    }
    const int wholeness = gw_text_matches(code, DEFINES_A_PART)
                              ? 2
                              : gw_text_matches(code, language->starts) + gw_code_reads_input(code);
    g_array_append_vals(blocks, &(Block){code, language, line, wholeness}, 1);
}

static void add_fenced_blocks(GArray *blocks, const char *post, const GwLanguage *only)
{
    g_autoptr(GRegex) regex = g_regex_new(FENCED_BLOCK, G_REGEX_MULTILINE | G_REGEX_NEWLINE_LF, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int line = 1;
    int counted = 0;
    for (g_regex_match(regex, post, 0, &match); g_match_info_matches(match); g_match_info_next(match, NULL)) {
        int start = 0;
        for (g_match_info_fetch_named_pos(match, "code", &start, NULL); counted < start; counted++)
            line += post[counted] == '\n';
        g_autofree char *label = g_match_info_fetch_named(match, "label");
        char *code = fetch_code(match);
        add_block(blocks, code, language_of_label(label, code), line, only);
    }
}

static void add_unfenced_blocks(GArray *blocks, const char *post, const GwLanguage *only)
{
    g_autoptr(GArray) stretches = gw_find_unfenced_code(post);
    g_auto(GStrv) lines = g_strsplit(post, "\n", -1);
    for (guint i = 0; i < stretches->len; i++) {
        const GwRange stretch = g_array_index(stretches, GwRange, i);
        GString *code = g_string_new(NULL);
        for (int line = stretch.min; line <= stretch.max; line++)
            g_string_append_printf(code, "%s\n", lines[line]);
        const GwLanguage *language = gw_text_guess_language(code->str);
        add_block(blocks, g_string_free(code, FALSE), language, stretch.min + 1, only);
    }
}

/* Of the blocks that hold code, those that come nearest to being a whole program. */
static GArray *find_blocks(const char *post, const GwLanguage *only)
{
    GArray *blocks = g_array_new(FALSE, FALSE, sizeof(Block));
    g_array_set_clear_func(blocks, block_clear);
    add_fenced_blocks(blocks, post, only);
    if (blocks->len == 0)
        add_unfenced_blocks(blocks, post, only);
    int best = 0;
    for (guint i = 0; i < blocks->len; i++)
        best = MAX(best, g_array_index(blocks, Block, i).wholeness);
    for (guint i = blocks->len; i-- > 0;)
        if (g_array_index(blocks, Block, i).wholeness < best)
            g_array_remove_index(blocks, i);
    return blocks;
}

gboolean gw_is_post(const char *path, const char *text)
{
    if (path != NULL && (gw_language_of_path(path) != NULL || gw_path_is_header(path)))
        return FALSE;
    if (path != NULL && g_regex_match_simple("\\.(md|markdown)$", path, G_REGEX_CASELESS | G_REGEX_RAW, 0))
        return TRUE;
    g_autoptr(GArray) blocks = find_blocks(text, NULL);
    return blocks->len > 0;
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
        gw_fail(error, GW_ERROR_INPUT, _("there is no program in this post"));
    else
        gw_fail(error, GW_ERROR_AMBIGUOUS, "%s%s",
                _("choose one of the post’s programs with --program NUMBER:"), list->str);
}

char *gw_posted_program(const char *post, int number, const GwLanguage **language, GError **error)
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
