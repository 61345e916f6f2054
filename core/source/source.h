/* One of a user's files, and ways to look into it. */
#pragma once

#include "core/source/languages.h"

typedef struct {
    char *path;                 /* absolute */
    char *text;                 /* as UTF-8, whatever its encoding; empty if it is no text */
    GBytes *content;            /* what a compiler is given */
    const GwLanguage *language; /* by its ending, or its fence in a post; may be NULL */
    gboolean is_undecoded;      /* some of its bytes have been replaced */
} GwSource;

/* Patterns are regular expressions, in which ^ and $ match at every line. This takes NULL, which matches
 * nothing. */
gboolean gw_text_matches(const char *text, const char *pattern);

/* The first group of the first match, or NULL. `line` may be NULL. */
char *gw_text_find(const char *text, const char *pattern, int *line);

/* The text with spaces for its comments, and for what is only compiled away from a judge. The language may be
 * NULL. */
char *gw_text_code(const char *text, const GwLanguage *language);

/* The language that the text seems to be in, if that is nothing like the expected one; else NULL. */
const GwLanguage *gw_text_other_language(const char *text, const GwLanguage *expected);

/* Whether the code, with no comments in it, seems to read standard input. */
gboolean gw_code_reads_input(const char *code);

/* Whether one source names another, as a header or a module. */
gboolean gw_source_uses(const GwSource *source, const GwSource *other, const GwLanguage *language);

/* Its name without the ending, as a module's is. */
char *gw_source_stem(const GwSource *source);

gboolean gw_path_is_header(const char *path);

/* The first language that the text looks like, or NULL. */
const GwLanguage *gw_text_guess_language(const char *text);
/* The same for text that may well be prose. */
const GwLanguage *gw_text_recognise_code(const char *text);

typedef struct {
    const GwSource *source; /* borrowed; NULL for no line */
    int number;
} GwSourceLine;

#define GW_NO_LINE ((GwSourceLine){NULL, 0})

static inline gboolean gw_source_line_equal(GwSourceLine a, GwSourceLine b)
{
    return a.source == b.source && a.number == b.number;
}

/* Its index in an array of them, or else the array's length. */
guint gw_source_lines_find(const GArray *lines, GwSourceLine line);

/* Whether the line's code, apart from its comments, matches a pattern; or has a name in it. */
gboolean gw_source_line_matches(GwSourceLine line, const char *pattern);
gboolean gw_source_line_mentions(GwSourceLine line, const char *name);

/* With no line break. Empty past the end. */
char *gw_source_line_text(GwSourceLine line);

/* Puts "walk.c:12: " before a sentence, if there is a line. */
char *gw_source_line_say(GwSourceLine line, const char *sentence);
