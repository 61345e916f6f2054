/* From the bytes of a file, in whatever encoding an editor or a shell left them, to UTF-8. */
#pragma once

#include <glib.h>

/* Returns valid UTF-8 with no byte order mark or end-of-file mark. Fails if the bytes are not text. */
GBytes *gw_decode_text(GBytes *bytes, GError **error);
