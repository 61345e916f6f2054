/* From a file's bytes to UTF-8. Nothing is guessed: they are UTF-8 unless a byte order mark or the user says
 * otherwise. */
#pragma once

#include "core/base/error.h"
#include "core/base/text.h"

/* What stands for a byte that could not be decoded. */
#define GW_REPLACEMENT "\uFFFD"

#define GW_ENCODING_OPTION(name)                                                  \
    {                                                                             \
        "encoding", 0, 0, G_OPTION_ARG_STRING, name,                              \
            N_("The encoding of files that are not UTF-8, such as CP949"), "NAME" \
    }

/* Takes NULL. */
gboolean gw_encoding_check(const char *name, GError **error);

/* The encoding that a byte order mark names, or NULL. */
const char *gw_marked_encoding(GBytes *bytes);

/*
 * Returns valid UTF-8 with no byte order mark or end-of-file mark, or fails if the bytes are no text.
 * `undecoded` gets the place of the first byte that was replaced, or line 0. It and `encoding` may be NULL.
 */
GBytes *gw_decode_text(GBytes *bytes, const char *encoding, GwLocation *undecoded, GError **error);

/* Says that the encoding is the cause, and what to do about it. */
gboolean gw_fail_undecoded(GError **error, GwLocation undecoded);

/* Adds that to an error about the same text, if some of it was not decoded. */
void gw_error_add_undecoded(GError **error, GwLocation undecoded);
