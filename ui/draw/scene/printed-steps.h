/* The story "yours" on any board. */
#pragma once

#include "ui/draw/scene/painter.h"

extern const GwStoryPainter gw_printed_steps_painter;
