/* The proof against a user's Anna: two places side by side, with the same flags and different needs. */
#pragma once

#include "ui/draw/scene/painter.h"

extern const GwProofPainter gw_navigation_conflict_painter;
