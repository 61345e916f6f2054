#include "core/source/tweaking/slips.h"

#define NEVER_DROPPED                                                                                      \
    "if elif else for while do switch case default def class struct enum try catch except finally with # " \
    "function fun func fn typedef global nonlocal pass { ;"

static gboolean has_between(GwSpan span, GwBinding loosest)
{
    for (const GwLexeme *token = span.first; token <= span.last; token = gw_lexeme_skip(token))
        if (token->binding <= loosest)
            return TRUE;
    return FALSE;
}

static void negate(GwSlips *slips, int doubt, GwSpan test)
{
    const gboolean is_indented = slips->tokens->is_indented;
    const gboolean needs_brackets = has_between(test, is_indented ? GW_BINDS_AND : GW_BINDS_PRODUCT);
    if (needs_brackets || !gw_lexeme_is(test.first, "! not"))
        gw_slips_offer(
            slips, doubt, NULL,
            gw_splice_of(test, gw_slips_print(slips, needs_brackets ? "%s(%s)" : "%s%s",
                                              is_indented ? "not " : "!", gw_slips_quote(slips, test))));
}

/* C has no words for them, unless it asks. */
static const char *truth(const GwSlips *slips, gboolean value)
{
    static const char *const words[][2] = {{"false", "true"}, {"False", "True"}, {"0", "1"}};
    const char *text = slips->tokens->text;
    return words[strstr(text, "#include") != NULL && strstr(text, "bool") == NULL
                     ? 2
                     : slips->tokens->is_indented][value];
}

static void vary_test(GwSlips *slips, const GwLexeme *keyword)
{
    const GwSpan test = gw_span_of_test(keyword);
    if (gw_span_is_empty(test) || gw_lexeme_is(keyword, "for") || gw_lexeme_is(test.first, "true True"))
        return;
    negate(slips, has_between(test, GW_BINDS_COMPARISON) ? GW_DOUBT_RARE : GW_DOUBT_COMMON, test);
    gw_slips_offer(slips, GW_DOUBT_RARE + 2, NULL, gw_splice_of(test, truth(slips, TRUE)));
    if (!gw_lexeme_is(keyword, "while"))
        gw_slips_offer(slips, GW_DOUBT_RARE + 2, NULL, gw_splice_of(test, truth(slips, FALSE)));
}

static void vary_conjunction(GwSlips *slips, const GwLexeme *sign)
{
    const GwSpan sides[] = {gw_span_before(sign, sign->binding), gw_span_after(sign, sign->binding)};
    if (gw_span_is_empty(sides[0]) || gw_span_is_empty(sides[1]))
        return;
    gw_slips_offer(slips, GW_DOUBT_COMMON + 2, NULL,
                   (GwSplice){sides[0].first->start, sides[1].first->start, ""});
    gw_slips_offer(slips, GW_DOUBT_COMMON + 2, NULL, (GwSplice){sides[0].last->end, sides[1].last->end, ""});
    for (gsize i = 0; i < G_N_ELEMENTS(sides); i++)
        if (!has_between(sides[i], GW_BINDS_COMPARISON))
            negate(slips, GW_DOUBT_COMMON, sides[i]);

    /* What keeps an index in range must be asked before the index is used. */
    const GwSpan before = gw_span_before(sign, sign->binding - 1);
    const GwSpan after = gw_span_after(sign, sign->binding - 1);
    if (strchr(gw_slips_quote(slips, before), '[') != NULL)
        gw_slips_offer_both(slips, GW_DOUBT_COMMON + 2, gw_splice_of(before, gw_slips_quote(slips, after)),
                            gw_splice_of(after, gw_slips_quote(slips, before)));
}

static int indent_of(const GwSlips *slips, const GwLexeme *token)
{
    const char *code = slips->tokens->code;
    int start = token->start;
    while (start > 0 && code[start - 1] != '\n')
        start--;
    return (int)strspn(code + start, " \t");
}

/* The statement before this token that is the first on its line; or the margin. */
static const GwLexeme *line_before(const GwLexeme *token)
{
    do
        token--;
    while (token->kind != GW_LEXEME_NONE && !(token->starts_statement && token[-1].line < token->line));
    return token;
}

/* A line may belong to any block that ends just before it, or to one around the block that it ends. */
static void vary_indent(GwSlips *slips, GwSpan statement)
{
    const int own = indent_of(slips, statement.first);
    const int least = statement.last[1].kind != GW_LEXEME_NONE ? indent_of(slips, statement.last + 1) : 0;
    int above = G_MAXINT;
    for (const GwLexeme *line = line_before(statement.first); line->kind != GW_LEXEME_NONE && above > least;
         line = line_before(line)) {
        const int indent = indent_of(slips, line);
        if (indent < above && indent >= least)
            gw_slips_offer(slips, GW_DOUBT_COMMON + 2, NULL,
                           (GwSplice){statement.first->start - own, statement.first->start,
                                      gw_slips_print(slips, "%.*s", indent,
                                                     slips->tokens->text + line->start - indent)});
        above = MIN(above, indent);
    }
}

static gboolean declares(GwSpan statement)
{
    for (const GwLexeme *token = statement.first; token <= statement.last; token = gw_lexeme_skip(token))
        if (token->type != NULL || (token->kind == GW_LEXEME_OPEN && token[1].type != NULL))
            return TRUE;
    return FALSE;
}

/* The `if`, `for` or the like that has this statement for all of its body. Else NULL. */
static const GwLexeme *sole_owner(const GwSlips *slips, GwSpan statement)
{
    const GwLexeme *before = statement.first - 1;
    const GwLexeme *after = statement.last + 1;
    if (!slips->tokens->is_indented) {
        const GwLexeme *head = gw_lexeme_is(before, ")") ? before->partner - 1 : before;
        return gw_lexeme_is(head, "if else for while do") ? head : NULL;
    }
    const GwLexeme *head = line_before(statement.first);
    const gboolean is_last =
        after->kind == GW_LEXEME_NONE ||
        (after->line > statement.last->line && indent_of(slips, after) <= indent_of(slips, head));
    return gw_lexeme_is(before, ":") && is_last ? head : NULL;
}

/* An `if` on one line goes with its only statement. Any other body that would be left empty gets a filling.
 */
static void drop(GwSlips *slips, GwSpan statement)
{
    const GwLexeme *head = sole_owner(slips, statement);
    const char *filling = head == NULL ? "" : slips->tokens->is_indented ? "pass" : "{}";
    const int doubt = GW_DOUBT_COMMON + (gw_lexeme_is(statement.first, "break continue") ? 0 : 4);
    const gboolean takes_its_if = head != NULL && gw_lexeme_is(head, "if") &&
                                  head->line == statement.last->line &&
                                  !gw_lexeme_is(statement.last + 1, "else elif") &&
                                  sole_owner(slips, (GwSpan){head, statement.last}) == NULL;
    gw_slips_offer(slips, doubt, NULL,
                   takes_its_if ? gw_splice_of((GwSpan){head, statement.last}, "")
                                : gw_splice_of(statement, filling));
}

static gboolean is_in_braced_loop(const GwLexeme *token)
{
    for (const GwLexeme *open = token->within; open != NULL; open = open->within)
        if (gw_lexeme_is(open - 1, ")") && gw_lexeme_is(open[-1].partner - 1, "for while"))
            return TRUE;
    return FALSE;
}

static void vary_statement(GwSlips *slips, GwSpan statement)
{
    const GwLexeme *first = statement.first;
    if (gw_lexeme_is(first, NEVER_DROPPED) || gw_lexeme_is(statement.last + 1, "{") || declares(statement))
        return;
    if (gw_lexeme_is(first, "return") && is_in_braced_loop(first)) {
        gw_slips_offer(slips, GW_DOUBT_COMMON + 4, NULL, gw_splice_of(statement, "continue;"));
        gw_slips_offer(slips, GW_DOUBT_COMMON + 4, NULL, gw_splice_of(statement, "break;"));
    }
    /* A function needs its last return. */
    if (!gw_lexeme_is(first, "return") || slips->tokens->is_indented || is_in_braced_loop(first) ||
        sole_owner(slips, statement) != NULL)
        drop(slips, statement);
    if (slips->tokens->is_indented && first[-1].line < first->line && !gw_lexeme_is(first - 1, ":"))
        vary_indent(slips, statement);
}

void gw_slips_of_flow(GwSlips *slips)
{
    for (const GwLexeme *token = slips->tokens->first; token < slips->tokens->end; token++) {
        vary_test(slips, token);
        if (token->binding == GW_BINDS_AND || token->binding == GW_BINDS_OR)
            vary_conjunction(slips, token);
        if (token->starts_statement)
            vary_statement(slips, gw_span_of_statement(token));
    }
}
