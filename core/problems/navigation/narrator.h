/* Sentences about Bruno's reasoning that the magnified view and the game share with the captions. */
#pragma once

#include "core/problems/navigation/bruno.h"

/* Which flag is the marker, and why. */
char *gw_describe_marker(const GwStrategy *strategy, const GwReasoning *reasoning);

/* What the flag in a candidate's slot says. */
char *gw_describe_clue(const GwStrategy *strategy, const GwView *view, const GwReasoning *reasoning,
                       int candidate);

/* "marker", "key", or the candidate's name. */
GwPhrase gw_slot_name(int slot);
