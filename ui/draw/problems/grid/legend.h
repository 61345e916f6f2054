/* The parts of a figure that take room from the board, and so must be known before the result is. */
#pragma once

#include "ui/draw/scene/painter.h"

int gw_grid_legend(const GwQuery *query, GwLegendItem *items);
gboolean gw_grid_shows_sheets(const GwQuery *query);
