/* The places that have been drawn on, so that a heap of pieces on one place is drawn once. */
#pragma once

#include "ui/draw/tools/pen.h"

typedef struct {
    GwPoint *slots;
    guint bits;
    int room;
} GwPlaces;

/* For at most so many pieces. */
GwPlaces gw_places(const GwPen *pen, int pieces);
void gw_places_clear(GwPlaces *places);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GwPlaces, gw_places_clear)

/* Whether a piece here needs drawing, which it then no longer does. */
gboolean gw_places_take(GwPlaces *places, GwPoint place);
