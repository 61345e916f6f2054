/* The town as a graph: its adjacency matrix, the lengths of its legs, and the leg that is pointed at in
 * either. */
#pragma once

#include "ui/draw/scene/painter.h"

/* Places are numbered as in judge text. A pair whose `from` is -1 is none. */
typedef struct {
    int from, to;
} GwPair;

/* The entry or the leg under the pointer. */
GwPair gw_beer_pointed_pair(const GwPen *pen, const GwScene *scene, GwRect area);

gboolean gw_beer_shows_matrix(const GwQuery *query);
void gw_beer_paint_matrix(GwPen *pen, const GwScene *scene, GwRect area);

/* On the board. The leg goes under the pieces, and the labels come last. */
void gw_beer_paint_lit_leg(GwPen *pen, const GwScene *scene, GwPair lit);
void gw_beer_label_lit_leg(GwPen *pen, const GwScene *scene, GwPair lit);
/* Returns how many had no room. */
int gw_beer_label_lengths(GwPen *pen, const GwScene *scene, GwPair lit);
