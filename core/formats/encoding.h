/* From the bytes of a file, in whatever encoding an editor or a shell left them, to UTF-8. */
#pragma once

#include <glib.h>

/* Returns valid UTF-8 with no byte order mark or end-of-file mark. Fails if the bytes are not text. */
GBytes *gw_decode_text(GBytes *bytes, GError **error);

/* All that it takes to write a text back as it was. */
typedef struct {
    const char *charset; /* lasts as long as the process */
    gboolean has_mark;
    gboolean has_returns; /* every line ends in CR LF, and the text has just LF */
} GwEncoding;

#define GW_PLAIN_ENCODING ((GwEncoding){"UTF-8", FALSE, FALSE})

/* For an editor: it drops nothing. */
char *gw_decode_exactly(GBytes *bytes, GwEncoding *encoding, GError **error);

/* NULL if the encoding lacks one of its characters. */
GBytes *gw_encode_text(const char *text, GwEncoding encoding);
