/* Building a user's Anna and Bruno, each with its stub from data/stubs, into two programs. */
#pragma once

#include "core/run/program.h"

/* Their names in the program's folder. */
#define GW_ANNA_PROGRAM "anna"
#define GW_BRUNO_PROGRAM "bruno"

/* Either is enough to hand in, if the other lies beside it. */
extern const char *const gw_navigation_partners[];

gboolean gw_navigation_build(GwProgram *program, const GwCancel *cancel, GError **error);
