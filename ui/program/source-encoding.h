/* A source's text from its bytes, and back, by GtkSourceView's loader and saver. For the main thread. */
#pragma once

#include <glib.h>

/* All that it takes to write a text back as it was. */
typedef struct {
    const char *charset; /* lasts as long as the process */
    gboolean has_mark;
    gboolean has_returns; /* lines end in CR LF, and the text has just LF */
} GwEncoding;

#define GW_PLAIN_ENCODING ((GwEncoding){"UTF-8", FALSE, FALSE})

/* `charset` is the one to expect, or NULL. NULL if the bytes are no text. */
char *gw_source_load(GBytes *bytes, const char *charset, GwEncoding *encoding, GError **error);

/* Fails with GW_ERROR_LOSS if the encoding lacks one of its characters. */
GBytes *gw_source_save(const char *text, GwEncoding encoding, GError **error);
