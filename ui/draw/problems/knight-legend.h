#pragma once

#include "ui/draw/scene/painter.h"

/* Whether a layer of Gridwalk's distances is drawn, and so has a place in the legend. */
gboolean gw_knight_shows_distances(const GwQuery *query, int layer);

int gw_knight_legend(const GwQuery *query, GwLegendItem *items);
