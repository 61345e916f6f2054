/* The story "inside" on any board: the program's own table and queue, and the move that it is trying. */
#pragma once

#include "ui/draw/scene/painter.h"

extern const GwStoryPainter gw_inside_painter;
