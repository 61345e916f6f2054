/* Taking the markup out of a post: HTML, escapes in string literals, fences and the marks of comments. */
#pragma once

#include <glib.h>

/* Control characters, which no decoded text has of its own. */
enum {
    GW_INNER_BREAK = 0x1D, /* a line end that stays within a table's cell */
    GW_WALL = 0x1E,        /* no run of numbers goes across it */
};

/*
 * A copy in which every byte keeps its place. Markup has become spaces, one of those two, a line feed, or a
 * tab between cells.
 */
char *gw_markup_blank(const char *text, gsize size);
