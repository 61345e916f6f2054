/* A program's own list of moves, held against the right ones. */
#pragma once

#include "core/inside/ground.h"

/* The line that lists them wrongly; GW_NO_LINE if there is none, or it cannot be told. */
GwSourceLine gw_find_faulty_moves(const GwGround *ground);
