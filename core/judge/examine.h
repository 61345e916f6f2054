/* For locate.c: recording a failure, and a run that is like it, to find where the program leaves a right
 * search. */
#pragma once

#include "core/inside/departure.h"
#include "core/judge/check.h"

/* Adds the lines that had a part in it to `suspects`, which holds GwSourceLine. */
GwDeparture gw_examine(const GwCheck *check, const GwReport *report, GArray *suspects);
