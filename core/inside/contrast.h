/*
 * Two runs of one program that should go alike, of which one is wrong. Where they part needs no search to be
 * recognised, so this serves Floyd–Warshall and union-find too.
 */
#pragma once

#include "core/inside/departure.h"

/* `alone` is a run on the last case by itself, which the program gets right. */
GwDeparture gw_contrast_with_fresh_start(const GwGround *wrong, const GwRecording *alone, int n_cases);

/* `moved` is a right run on the same graph, in which only the leg between these places has another length. */
GwDeparture gw_contrast_with_other_leg(const GwGround *wrong, const GwRecording *moved, GwPoint from,
                                       GwPoint to);
