/* Building a user's Anna and Bruno, each with its stub from data/stubs, into two programs. */
#pragma once

#include "core/run/program.h"

/* Their names in the program's folder. */
#define GW_ANNA_PROGRAM "anna"
#define GW_BRUNO_PROGRAM "bruno"

gboolean gw_navigation_build(GwProgram *program, GwOutcome *outcome, GError **error);
