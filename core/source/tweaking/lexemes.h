/*
 * A source as tokens, with as much of its structure as can be told with no grammar: brackets, the starts of
 * statements, declarations, and how far an operator's operands reach. It is a guess that holds for ordinary
 * programs, so whatever is made from it must still be compiled or run.
 */
#pragma once

#include "core/source/source.h"

typedef enum {
    GW_LEXEME_NONE, /* a few stand at either end, so a token's neighbours can always be looked at */
    GW_LEXEME_NAME,
    GW_LEXEME_KEYWORD,
    GW_LEXEME_NUMBER,
    GW_LEXEME_STRING,
    GW_LEXEME_SIGN,
    GW_LEXEME_OPEN,
    GW_LEXEME_CLOSE,
    GW_LEXEME_TYPE, /* angle brackets, and all within them but numbers */
} GwLexemeKind;

/* How tightly a token holds its neighbours. */
typedef enum {
    GW_BINDS_NOT,
    GW_BINDS_OR,
    GW_BINDS_AND,
    GW_BINDS_COMPARISON,
    GW_BINDS_BITS,
    GW_BINDS_SUM,
    GW_BINDS_PRODUCT,
    GW_BINDS_OPERAND,
} GwBinding;

typedef struct GwLexeme GwLexeme;
struct GwLexeme {
    GwLexemeKind kind;
    const char *text;        /* the same pointer for the same text */
    int start, end, line;    /* bytes from 0, and a line from 1 */
    const GwLexeme *partner; /* of a bracket */
    const GwLexeme *within;  /* the bracket that is open around it; or NULL */
    const GwLexeme *type;    /* for a name that is declared here, the last word before the names; else NULL */
    GwBinding binding;
    gboolean starts_statement;
    gboolean is_block; /* a brace around statements, and not around a list */
};

/* From one token to another, inclusive. It is empty if the last is before the first. */
typedef struct {
    const GwLexeme *first, *last;
} GwSpan;

typedef struct {
    const char *text;     /* borrowed */
    char *code;           /* the same with spaces for its comments and imports */
    gboolean is_indented; /* its blocks are, as Python's */
    GwLexeme *first, *end;
    GArray *all;
    GStringChunk *texts;
} GwLexemes;

/* It has none if the brackets do not match. */
GwLexemes gw_lexemes_read(const char *text, const GwLanguage *language);
void gw_lexemes_clear(GwLexemes *tokens);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GwLexemes, gw_lexemes_clear)

/* Whether it is one of some words, which have spaces between them. */
gboolean gw_lexeme_is(const GwLexeme *token, const char *words);
#define GW_ASSIGNMENTS "= += -= *= /= //= %= |= &= ^= :="

/* The token after this one, or after the brackets that it opens. */
static inline const GwLexeme *gw_lexeme_skip(const GwLexeme *token)
{
    return (token->kind == GW_LEXEME_OPEN ? token->partner : token) + 1;
}

/* This token, or the one after the indexes that start with it. */
const GwLexeme *gw_lexeme_skip_indexes(const GwLexeme *token);

/* What stands before or after a token, as far as all in it binds more tightly than this. */
GwSpan gw_span_before(const GwLexeme *token, GwBinding binding);
GwSpan gw_span_after(const GwLexeme *token, GwBinding binding);

/* From its first token up to its semicolon, or to the next statement. */
GwSpan gw_span_of_statement(const GwLexeme *first);

/* What an `if`, a `while` or a `for` with three parts tests. Empty for any other token. */
GwSpan gw_span_of_test(const GwLexeme *keyword);

/* Up to the next comma or semicolon, or to the end of its brackets. */
GwSpan gw_span_of_item(const GwLexeme *first);

/* All that a declared name is set to, or all that a macro stands for. Empty if there is nothing. */
GwSpan gw_span_of_value(const GwLexeme *declared);

static inline gboolean gw_span_is_empty(GwSpan span)
{
    return span.last < span.first;
}
