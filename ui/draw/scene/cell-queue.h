/* The queue's stories on any board of cells, over whatever ground its painter has drawn. */
#pragma once

#include "ui/draw/scene/painter.h"

extern const GwStoryPainter gw_cell_queue_painter;
