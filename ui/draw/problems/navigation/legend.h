#pragma once

#include "ui/draw/scene/painter.h"

int gw_navigation_legend(const GwQuery *query, GwLegendItem *items);
