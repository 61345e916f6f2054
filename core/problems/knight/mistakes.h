/* The knight's known mistakes, and what a program that makes one would print. */
#pragma once

#include "core/judge/trials.h"

enum { GW_KNIGHT_MISTAKES = 8 };

extern const GwMistake gw_knight_mistakes[GW_KNIGHT_MISTAKES];

gboolean gw_knight_imitate(const GwScenario *scenario, int variant, GString *out);
