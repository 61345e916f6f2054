/* Islands that are nearly some other one, so that Anna may well write the same flags on them. */
#pragma once

#include "core/problems/navigation/island.h"

/* At least so many small changes away, many of them to this candidate. No change breaks a rule of the
 * contest. */
GwIsland gw_island_nearby(GwLanding landing, int candidate, int changes, GRand *random);
