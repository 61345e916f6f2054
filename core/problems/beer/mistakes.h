/* The beer walk's known mistakes, and what a program that makes one would print. */
#pragma once

#include "core/judge/trials.h"

enum { GW_BEER_MISTAKES = 12 };

extern const GwMistake gw_beer_mistakes[GW_BEER_MISTAKES];

gboolean gw_beer_imitate(const GwScenario *scenario, int variant, GString *out);
