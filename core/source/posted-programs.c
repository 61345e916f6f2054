#include "core/source/posted-programs.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/lexer.h"
#include "core/formats/markup.h"
#include "core/source/source.h"
#include "core/source/unfenced.h"

enum { MOST_BLOCKS = 1000, WHOLE = 2 };

typedef struct {
    char *code;
    const GwLanguage *language;
    int line;
    int rank; /* one for starting, one for reading input, and more for being in the wanted language */
} Block;

static void block_clear(gpointer data)
{
    g_free(((Block *)data)->code);
}

static const GwLanguage *language_of(const GwCodeBlock *block)
{
    g_autofree char *label = g_ascii_strdown(block->label != NULL ? block->label : "", -1);
    const GwLanguage *language = gw_language_find(g_strdelimit(label, "{", '\0'));
    if (language == NULL)
        language = gw_language_of_extension(label);
    return language != NULL ? language : gw_text_guess_language(block->code->str);
}

/* A program has indented lines of its own, so they are a block only amid prose. */
static void add_marked_blocks(GArray *blocks, const char *post)
{
    g_auto(GwPlainPost) plain = gw_markup_read(post, strlen(post));
    const gboolean is_prose = !gw_has_unindented_code(post);
    for (guint i = 0; i < plain.blocks->len && blocks->len < MOST_BLOCKS; i++) {
        GwCodeBlock *block = &g_array_index(plain.blocks, GwCodeBlock, i);
        g_string_replace(block->code, "\u00A0", " ", 0);
        const GwLanguage *language = is_prose || !block->is_indented ? language_of(block) : NULL;
        if (language != NULL)
            g_array_append_vals(
                blocks,
                &(Block){g_strconcat(block->code->str, "\n", NULL), language,
                         gw_text_locate(post, post + MIN(block->start, strlen(post)), 0).line},
                1);
    }
}

static void add_unfenced_blocks(GArray *blocks, const char *post)
{
    g_autoptr(GArray) stretches = gw_find_unfenced_code(post);
    g_auto(GStrv) lines = g_strsplit(post, "\n", -1);
    for (guint i = 0; i < stretches->len; i++) {
        const GwRange stretch = g_array_index(stretches, GwRange, i);
        g_autoptr(GString) code = g_string_new(NULL);
        for (int line = stretch.min; line <= stretch.max; line++)
            g_string_append_printf(code, "%s\n", lines[line]);
        const GwLanguage *language = gw_text_guess_language(code->str);
        if (language != NULL)
            g_array_append_vals(blocks, &(Block){g_strdup(code->str), language, stretch.min + 1}, 1);
    }
}

static GArray *find_blocks(const char *post)
{
    GArray *blocks = g_array_new(FALSE, FALSE, sizeof(Block));
    g_array_set_clear_func(blocks, block_clear);
    add_marked_blocks(blocks, post);
    if (blocks->len == 0)
        add_unfenced_blocks(blocks, post);
    return blocks;
}

/* A language that no block has may still be how the one program is to be run, as PyPy is. */
static void keep_the_likeliest(GArray *blocks, const char *const *parts, const GwLanguage *language)
{
    int best = 0;
    for (Block *block = (Block *)blocks->data; block < (Block *)blocks->data + blocks->len; block++) {
        block->rank =
            gw_text_matches(block->code, block->language->starts) + gw_code_reads_input(block->code);
        for (const char *const *part = parts; part != NULL && *part != NULL; part++)
            block->rank = gw_text_matches(block->code, *part) ? WHOLE : block->rank;
        block->rank += block->language == language ? WHOLE + 1 : 0;
        best = MAX(best, block->rank);
    }
    for (guint i = blocks->len; i-- > 0;)
        if (g_array_index(blocks, Block, i).rank < best)
            g_array_remove_index(blocks, i);
}

gboolean gw_is_post(const char *path, const char *text)
{
    if (path != NULL && (gw_language_of_path(path) != NULL || gw_path_is_header(path)))
        return FALSE;
    if (path != NULL &&
        g_regex_match_simple("\\.(md|markdown|html?)$", path, G_REGEX_CASELESS | G_REGEX_RAW, 0))
        return TRUE;
    g_autoptr(GArray) blocks = find_blocks(text);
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

char *gw_posted_program(const char *post, const char *const *parts, int number, const GwLanguage **language,
                        GError **error)
{
    g_autoptr(GArray) blocks = find_blocks(post);
    keep_the_likeliest(blocks, parts, *language);
    if (number == 0 ? blocks->len != 1 : number > (int)blocks->len) {
        fail_to_choose(blocks, error);
        return NULL;
    }
    const Block *block = &g_array_index(blocks, Block, MAX(number - 1, 0));
    g_autofree char *above = g_strnfill((gsize)block->line - 1, '\n');
    *language = block->language;
    return g_strconcat(above, block->code, NULL);
}
