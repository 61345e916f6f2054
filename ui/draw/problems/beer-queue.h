/* The search of a town, with its queue. */
#pragma once

#include "ui/draw/scene/painter.h"

extern const GwStoryPainter gw_beer_queue_painter;
