/* The island while a user's Bruno is played line by line: all but his view is in a haze. */
#pragma once

#include "ui/draw/scene/painter.h"

extern const GwStoryPainter gw_navigation_inside_painter;
