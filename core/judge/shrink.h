/* Making a failing input as small as it can be while it stays legal and still fails. */
#pragma once

#include "core/model/scenario.h"

typedef enum { GW_SHRINK_PASSES, GW_SHRINK_STILL_FAILS, GW_SHRINK_GIVE_UP } GwShrinkAnswer;

typedef GwShrinkAnswer (*GwShrinkTest)(const GwScenario *candidate, gpointer data);

/* Returns the last candidate that still failed, or a copy of the input. */
GwScenario *gw_shrink(const GwScenario *input, GwShrinkTest test, gpointer data);
