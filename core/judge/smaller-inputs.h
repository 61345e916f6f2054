/* Making a failing input as small as it can be while it stays legal and still fails. */
#pragma once

#include "core/model/scenario.h"

typedef enum { GW_TRY_PASSES, GW_TRY_STILL_FAILS, GW_TRY_GIVE_UP } GwTryAnswer;

typedef GwTryAnswer (*GwTry)(const GwScenario *candidate, gpointer data);

/* Returns the last candidate that still failed, or a copy of the input. */
GwScenario *gw_try_smaller_inputs(const GwScenario *input, GwTry test, gpointer data);
