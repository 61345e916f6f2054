#pragma once

#include "ui/draw/scene/painter.h"

extern const GwPainter gw_grid_painter;
