/* The story "yours" on any board. */
#pragma once

#include "ui/draw/painter.h"

extern const GwStoryPainter gw_printed_steps_painter;
