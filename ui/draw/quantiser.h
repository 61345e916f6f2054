/*
 * A palette for pictures of flat colours with smooth edges. giflib's own rounds every colour to five bits,
 * which turns white paper grey. This one keeps the common colours exactly, and never dithers.
 */
#pragma once

#include <cairo.h>
#include <glib.h>

enum { GW_QUANTISED_COLOURS = 255 };

typedef struct GwQuantiser GwQuantiser;

GwQuantiser *gw_quantiser_new(void);
void gw_quantiser_free(GwQuantiser *self);

/* Count some opaque images, choose once, and then map any. */
void gw_quantiser_count(GwQuantiser *self, cairo_surface_t *image);
/* Lends the colours, as 0xRRGGBB. */
const guint32 *gw_quantiser_choose(GwQuantiser *self);
/* Writes the index of the nearest colour for each pixel. */
void gw_quantiser_map(GwQuantiser *self, cairo_surface_t *image, guint8 *indices);
