/*
 * Many SVGs that are much alike, in little room. data/lesson/lesson.js reads them back.
 *
 * A flipbook is lines of text, deflated. A picture's line tells it from the last picture of the same track,
 * in fields with tabs between them: new text; how far to skip in that picture; how much of it to copy; new
 * text; and so on. After the pictures comes a line for each letter's outline, which a picture names as #g0,
 * #g1, ….
 */
#pragma once

#include <cairo.h>
#include <glib.h>

enum { GW_FLIPBOOK_TRACKS = 4 };

typedef struct GwFlipbook GwFlipbook;

GwFlipbook *gw_flipbook_new(gsize most_bytes);
void gw_flipbook_free(GwFlipbook *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwFlipbook, gw_flipbook_free)

/* Takes cairo's SVGs, for each track in turn. FALSE once the book is full. */
gboolean gw_flipbook_add(GwFlipbook *self, const GString *svg);
/* In Base64, or NULL if it is full. */
char *gw_flipbook_finish(GwFlipbook *self);

/* Has an SVG hold this RGB24 image uncompressed, so that a few changed pixels are a few changed bytes. */
void gw_flipbook_keep_plain(cairo_surface_t *image);
