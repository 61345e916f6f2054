/* What a file turns out to hold. */
#pragma once

#include "core/base/error.h"
#include "core/formats/formats.h"

/* Readings that would be a guess, unless the user asks for them. */
typedef enum {
    GW_REMEDY_COUNT = 1 << 0,  /* count the cases, where no line does */
    GW_REMEDY_ANSWER = 1 << 1, /* take numbers that are left over for the answer */
} GwRemedy;

typedef struct {
    GwRemedy allowed;     /* set by the caller */
    const char *encoding; /* likewise; NULL for UTF-8 */
    GwRemedy offered;     /* after a failure: one that might mend it, or 0 */

    GPtrArray *scenarios; /* of GwScenario */
    GwFormat format;
    gboolean is_plain; /* the bytes are just the one scenario, so it can be saved back there */
    GwLocation second; /* where a second input starts */
    int other_lines;
    char *left_out;   /* sentences; may be NULL */
    GKeyFile *figure; /* a figure's settings; else NULL */
} GwContents;

static inline void gw_contents_clear(GwContents *contents)
{
    g_clear_pointer(&contents->scenarios, g_ptr_array_unref);
    g_clear_pointer(&contents->figure, g_key_file_unref);
    g_free(contents->left_out);
    *contents = (GwContents){contents->allowed, contents->encoding};
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GwContents, gw_contents_clear)
