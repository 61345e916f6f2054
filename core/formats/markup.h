/* A post without its markup. md4c finds Markdown's blocks, and libxml2 gives the text of HTML. */
#pragma once

#include <glib.h>

/* Control characters, which no decoded text has of its own. */
enum {
    GW_INNER_BREAK = 0x1D, /* a line end that stays within a table's cell */
    GW_WALL = 0x1E,        /* no run of numbers goes across it */
};

/* What a fence, an indent or a <pre> sets apart. */
typedef struct {
    GString *code;
    char *label; /* a fence's; may be NULL */
    gsize start; /* in the post */
    gboolean is_indented;
} GwCodeBlock;

typedef struct {
    /* Its words keep their places. Markup has become spaces, one of those two, a line feed, or a tab after a
     * cell. */
    GString *text;
    GArray *blocks; /* of GwCodeBlock */
} GwPlainPost;

GwPlainPost gw_markup_read(const char *post, gsize size);
void gw_plain_post_clear(GwPlainPost *plain);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GwPlainPost, gw_plain_post_clear)
