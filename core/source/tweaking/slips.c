#include "core/source/tweaking/slips.h"

/* What the table's patterns may use, beside the usual. */
#define PARTS                                                                  \
    "(?(DEFINE)(?<nest>[(\\[{](?:[^()\\[\\]{}\\n]++|(?&nest))*+[)\\]}])"       \
    "(?<item>(?:[^,;()\\[\\]{}\\n]|(?&nest))+?)"                               \
    "(?<operand>(?<![\\w.>])\\w++(?:(?=[(\\[])(?&nest)|(?:\\.|->|::)\\w++)*+)" \
    "(?<difference>(?&operand) *- *(?!\\d)(?&operand)))"

static const char *const table[][2] = {
#include "slips.inc"
};

const char *gw_slips_print(const GwSlips *slips, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return g_string_chunk_insert_const(slips->tokens->texts, text);
}

const char *gw_slips_quote(const GwSlips *slips, GwSpan span)
{
    return gw_slips_print(slips, "%.*s", MAX(span.last->end - span.first->start, 0),
                          slips->tokens->text + span.first->start);
}

void gw_slips_offer(GwSlips *slips, int doubt, const char *habit, GwSplice splice)
{
    const GwOffer offer = {{.doubt = doubt, .n_splices = 1, .splices = {splice}}, habit};
    g_array_append_val(slips->offers, offer);
}

void gw_slips_offer_both(GwSlips *slips, int doubt, GwSplice first, GwSplice second)
{
    const GwOffer offer = {{.doubt = doubt, .n_splices = 2, .splices = {first, second}}};
    g_array_append_val(slips->offers, offer);
}

/* For each byte, whether a splice may start or end before it: not inside a token, nor at an angle bracket. */
static gboolean *find_edges(const GwLexemes *tokens)
{
    const gsize length = strlen(tokens->code);
    gboolean *is_edge = g_new(gboolean, length + 1);
    for (gsize i = 0; i <= length; i++)
        is_edge[i] = TRUE;
    for (const GwLexeme *token = tokens->first; token < tokens->end; token++) {
        const gboolean is_angle = token->kind == GW_LEXEME_TYPE && !g_ascii_isalpha(*token->text);
        for (int i = token->start + !is_angle; i < token->end; i++)
            is_edge[i] = FALSE;
    }
    return is_edge;
}

/* A row is a doubt, a pattern, and what may replace it. */
static void apply_row(GwSlips *slips, char **row, const gboolean *is_edge)
{
    g_autofree char *pattern = g_strconcat("(?:", row[1], ")" PARTS, NULL);
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(regex, slips->tokens->code, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        GwSplice splice = {0};
        g_match_info_fetch_pos(match, 0, &splice.start, &splice.end);
        for (char **other = row + 2; *other != NULL && is_edge[splice.start] && is_edge[splice.end];
             other++) {
            g_autofree char *text = g_match_info_expand_references(match, *other, NULL);
            splice.text = gw_slips_print(slips, "%s", g_str_equal(text, "NOTHING") ? "" : text);
            gw_slips_offer(slips, (int)g_ascii_strtoll(row[0], NULL, 10),
                           gw_slips_print(slips, "%s %s", row[1], *other), splice);
        }
    }
}

void gw_slips_of_spelling(GwSlips *slips, const GwLanguage *language)
{
    g_autofree gboolean *is_edge = find_edges(slips->tokens);
    g_autoptr(GRegex) gap = g_regex_new("  +", 0, 0, NULL);
    g_auto(GStrv) lines = g_strsplit(table[0][1], "\n", -1);
    gboolean applies = TRUE;
    for (char **line = lines; *line != NULL; line++) {
        g_auto(GStrv) row = **line == '[' ? g_strsplit_set(*line, "[ ]", -1) : g_regex_split(gap, *line, 0);
        if (**line == '[')
            applies = g_strv_contains((const char *const *)row, language->keyword);
        else if (applies && g_ascii_isdigit(**line))
            apply_row(slips, row, is_edge);
    }
}
