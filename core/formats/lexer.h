/*
 * Splits UTF-8 text into numbers and words, the way a person would read it.
 *
 * Every kind of space, and the commas, semicolons, brackets and quotes that people put about pairs, only
 * separate. Comments, code fences and the ">" of a quoted line are passed over. A lexer is a plain value:
 * copy it to look ahead.
 */
#pragma once

#include "core/base/error.h"
#include "core/base/text.h"

typedef enum {
    GW_TOKEN_END,
    GW_TOKEN_NUMBER,
    GW_TOKEN_HUGE,    /* a number of more digits than any limit allows */
    GW_TOKEN_GROUPED, /* 1,000: not the pair (1, 0), and too risky to take for a thousand */
    GW_TOKEN_WORD,
} GwTokenKind;

typedef struct {
    GwTokenKind kind;
    gboolean starts_line;
    gint64 value;
    const char *start, *end; /* in the text; the end token stands just after the last real one */
} GwToken;

typedef struct {
    const char *text, *at, *end;
    gboolean at_line_start;
    /* A zero-width space between digits may stand for a space or for nothing. Readers try both. */
    gboolean joins_across_zero_width;
} GwLexer;

/* The text is borrowed, and must be valid UTF-8. */
GwLexer gw_lexer(GBytes *text);
GwToken gw_lexer_next(GwLexer *lexer);

/* For rows of cells: one character, as a word whose value is its code. If `data` has '#', that is no comment.
 */
GwToken gw_lexer_next_character(GwLexer *lexer, const char *data);

/*
 * Passes over the lines of prose above the first line of data. Returns the start of the last of them that
 * holds a digit, or NULL: if the data then makes no sense, that line is a suspect.
 */
const char *gw_lexer_skip_titles(GwLexer *lexer, const char *data_keyword);

/* Whether a line has digits and no real word, as "5 3x" does. */
gboolean gw_text_is_mistyped_data(const char *line, const char *end);

gboolean gw_token_is(const GwToken *token, const char *word);

/* Fails at the token with "found “abc”, expected …", and returns FALSE. */
gboolean gw_token_fail_expected(const GwToken *token, const GwLexer *lexer, const char *expected,
                                GError **error);

GwLocation gw_token_locate(const GwToken *token, const GwLexer *lexer);

/* Counts lines from the start of the text, so it is for errors only. */
GwLocation gw_text_locate(const char *text, const char *at, int length);
