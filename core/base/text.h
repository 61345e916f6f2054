/* Small helpers for the sentences that users read, and gettext for everyone who writes them. */
#pragma once

#include <glib.h>

#include "core/base/locale.h"
#include "core/base/point.h"

#define _(text) gw_translate(text) // NOLINT(bugprone-reserved-identifier): gettext's own name for it
#define N_(text) (text)
#define gw_plural(one, many, count) gw_translate_plural(one, many, (gulong)(count))

/* Returned by value, so `gw_number(n).text` can stand in an argument list with nothing to free. */
typedef struct {
    char text[96];
} GwPhrase;

GwPhrase gw_phrase(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* 1234567 as "1,234,567". */
GwPhrase gw_number(gint64 value);

/* "1..500", or just "7". */
GwPhrase gw_range_name(GwRange range);

/* The start of some outside text, made safe to quote in a message. */
GwPhrase gw_excerpt(const char *text, gsize length);

/* Appends a plain decimal, many times faster than printf. */
void gw_append_int(GString *out, gint64 value);

/* Appends a word to a command line, quoted for a shell if it needs to be. */
void gw_append_shell_word(GString *line, const char *word);

/* Appends a sentence, after a space if there is one before it. */
void gw_append_sentence(GString *out, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Appends at most so many characters, in quotes; or null for NULL. */
void gw_append_json_string(GString *out, const char *text, glong most);

/* Valid UTF-8 from outside, with nothing left in it that breaks a line or commands a terminal. */
char *gw_one_line(const char *text);
