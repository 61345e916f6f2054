#pragma once

#include "ui/draw/painter.h"

extern const GwPainter gw_beer_painter;
