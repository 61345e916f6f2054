#pragma once

#include "ui/draw/painter.h"

int gw_navigation_legend(const GwQuery *query, GwLegendItem *items);
