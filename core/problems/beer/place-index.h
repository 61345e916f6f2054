/*
 * The places that a search has not visited yet, for one question: which are within reach of this one?
 * Each place is handed out once, so a whole search costs O(n log n), however the town is laid out.
 */
#pragma once

#include "core/base/point.h"

typedef struct GwPlaceIndex GwPlaceIndex;

/* Borrows the places. */
GwPlaceIndex *gw_place_index_new(const GwPoint *places, int count);
void gw_place_index_free(GwPlaceIndex *index);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwPlaceIndex, gw_place_index_free)

/* Puts every place back, for a search with this reach. */
void gw_place_index_fill(GwPlaceIndex *index, gint64 reach);

/* Takes out the places within reach of one place, itself included, lists them, and returns how many. */
int gw_place_index_take(GwPlaceIndex *index, int place, int *taken);
