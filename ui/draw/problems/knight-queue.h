/* The knight's search, with its queue. */
#pragma once

#include "ui/draw/scene/painter.h"

extern const GwStoryPainter gw_knight_queue_painter;
