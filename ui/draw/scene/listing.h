/* Beside the board, inside a program: its source about the step's line, and its variables. */
#pragma once

#include "ui/draw/scene/painter.h"

void gw_paint_listing(GwPen *pen, const GwScene *scene, GwRect area);
