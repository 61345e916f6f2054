/* Anna at work: the pattern on the island, the flags so far, and the table that a step is about. */
#pragma once

#include "ui/draw/scene/painter.h"

extern const GwStoryPainter gw_navigation_anna_painter;
