#include "core/source/tweaking/sites.h"

#define NO_PLAIN_STATEMENT "else for while do switch case default try catch typedef goto super assert { ; #"
#define HOLDS_MEMBERS "class struct union enum namespace interface"

typedef struct {
    GArray *sites;
    GHashTable *constants; /* the names whose values the compiler must know */
} Finder;

static gboolean is_in_function(const GwLexeme *token)
{
    const GwLexeme *open = token->within;
    while (open != NULL && !open->is_block)
        open = open->within;
    if (open == NULL)
        return FALSE;
    for (token = open - 1; token->kind != GW_LEXEME_NONE && !gw_lexeme_is(token, "; { } )"); token--)
        if (gw_lexeme_is(token, HOLDS_MEMBERS))
            return FALSE;
    return TRUE;
}

static gboolean is_plain(GwSpan span, GwSiteKind kind)
{
    for (const GwLexeme *token = span.first; token <= span.last; token++)
        if (token->is_block || token->type != NULL ||
            (kind != GW_SITE_STATEMENT && gw_lexeme_is(token, "; if for while do return")))
            return FALSE;
    return !gw_span_is_empty(span);
}

static void add(const Finder *self, GwSiteKind kind, GwSpan span, const GwLexeme *declared)
{
    if (is_plain(span, kind))
        g_array_append_vals(self->sites, &(GwSite){kind, span, declared}, 1);
}

/* A list is no value, but each of its items is. Neither is a type. */
static void add_value(const Finder *self, GwSpan span, const GwLexeme *declared)
{
    if (span.first->kind == GW_LEXEME_OPEN && span.first->partner == span.last &&
        !gw_lexeme_is(span.first, "[") && (gw_lexeme_is(span.first, "{") || span.first == declared + 1)) {
        for (GwSpan item = gw_span_of_item(span.first + 1); item.last < span.last && !gw_span_is_empty(item);
             item = gw_span_of_item(item.last + 2))
            add_value(self, item, declared);
    } else if ((span.last->kind != GW_LEXEME_KEYWORD || gw_lexeme_is(span.last, "true false")) &&
               span.last->kind != GW_LEXEME_TYPE && !gw_lexeme_is(span.first, ".")) {
        add(self, GW_SITE_VALUE, span, declared);
    }
}

static int count_literals(GwSpan span)
{
    int count = 0;
    for (const GwLexeme *token = span.first; token <= span.last; token++)
        count += token->kind == GW_LEXEME_NUMBER || token->kind == GW_LEXEME_STRING ||
                 token->kind == GW_LEXEME_NAME;
    return count;
}

/* Whether an array's size names a variable of the function, and so is not fixed. */
static gboolean is_size_variable(const GwLexeme *name)
{
    for (const GwLexeme *token = name + 1; token < gw_lexeme_skip_indexes(name + 1); token++) {
        const GwLexeme *earlier = name - 1;
        while (earlier->kind != GW_LEXEME_NONE && (earlier->text != token->text || earlier->type == NULL))
            earlier--;
        if (earlier->type != NULL && gw_span_is_empty(gw_span_of_value(earlier)))
            return TRUE;
    }
    return FALSE;
}

static void add_declaration(const Finder *self, const GwLexeme *name)
{
    const GwLexeme *after = name + 1;
    const GwSpan value = gw_span_of_value(name);
    if (g_hash_table_contains(self->constants, name->text))
        return;
    for (const GwLexeme *open = after; gw_lexeme_is(open, "[") && is_size_variable(name);
         open = gw_lexeme_skip(open))
        add(self, GW_SITE_VALUE, (GwSpan){open + 1, open->partner - 1}, name);
    /* A macro may be no more than another word for something. */
    if (gw_lexeme_is(name - 1, "define") && value.first == value.last &&
        value.first->kind != GW_LEXEME_NUMBER)
        return;
    /* What only clears or spells an array is no table. */
    if (gw_lexeme_is(after, "[") && !gw_lexeme_is(value.first, "new") && count_literals(value) < 2)
        return;
    if (!gw_span_is_empty(value))
        add_value(self, value, name);
    else if (gw_lexeme_is(after, "( {") && gw_lexeme_is(gw_lexeme_skip(after), "; ,"))
        add_value(self, (GwSpan){after, after->partner}, name);
}

static void add_statement(const Finder *self, const GwLexeme *first)
{
    GwSpan span = gw_span_of_statement(first);
    if (gw_lexeme_is(first, "if") && span.last[1].line == first->line && !gw_lexeme_is(span.last + 1, "if")) {
        if (!gw_lexeme_is(span.last + 1, NO_PLAIN_STATEMENT))
            span.last = gw_span_of_statement(span.last + 1).last;
        if (gw_lexeme_is(span.last + 1, "else"))
            return;
    }
    if (gw_lexeme_is(span.last, ";") && !gw_lexeme_is(first, NO_PLAIN_STATEMENT) &&
        gw_lexeme_is(first - 1, "; { } ) else do") && is_in_function(first))
        add(self, GW_SITE_STATEMENT, span, NULL);
}

/* Backward, since a constant may be made from earlier ones. */
static void find_constants(const Finder *self, const GwLexemes *tokens)
{
    for (const GwLexeme *token = tokens->end - 1; token >= tokens->first; token--) {
        GwSpan needed = {token + 1, token};
        if (token->kind == GW_LEXEME_TYPE || gw_lexeme_is(token - 1, "case"))
            needed = (GwSpan){token, token};
        else if (token->type != NULL && g_hash_table_contains(self->constants, token->text))
            needed = gw_span_of_value(token);
        else if (token->type != NULL && !is_size_variable(token))
            needed.last = gw_lexeme_skip_indexes(token + 1) - 1;
        for (; needed.first <= needed.last; needed.first++)
            g_hash_table_add(self->constants, (char *)needed.first->text);
    }
}

static int compare_sites(gconstpointer a, gconstpointer b)
{
    return (int)(((const GwSite *)a)->span.first - ((const GwSite *)b)->span.first);
}

GArray *gw_sites_find(const GwLexemes *tokens)
{
    g_autoptr(GHashTable) constants = g_hash_table_new(NULL, NULL);
    const Finder self = {g_array_new(FALSE, FALSE, sizeof(GwSite)), constants};
    find_constants(&self, tokens);
    for (const GwLexeme *token = tokens->first; token < tokens->end; token++) {
        const GwSpan test = gw_span_of_test(token);
        if (token->starts_statement)
            add_statement(&self, token);
        /* Java knows that nothing follows a loop that is always true. */
        if (test.first != test.last || !gw_lexeme_is(test.first, "true"))
            add(&self, GW_SITE_TEST, test, NULL);
        if (token->type != NULL)
            add_declaration(&self, token);
        else if (gw_lexeme_is(token, "for") && token[2].kind == GW_LEXEME_NAME &&
                 gw_lexeme_is(token + 3, "="))
            add(&self, GW_SITE_VALUE, gw_span_of_item(token + 4), NULL);
    }
    g_array_sort(self.sites, compare_sites);
    return self.sites;
}
