/* Building a user's Anna and Bruno, each with its stub from data/stubs, into two programs. */
#pragma once

#include "core/build/program.h"

/* The parts of the program. */
enum { GW_PART_ANNA, GW_PART_BRUNO };

/* The exit status of a stub that cannot write its file. */
enum { GW_STUB_CANNOT_WRITE = 97 };

/* Either is enough to hand in, if the other lies beside it. */
extern const char *const gw_navigation_partners[], *const gw_navigation_parts[];

/* "anna" or "bruno". */
const char *gw_navigation_part_keyword(int part);

gboolean gw_navigation_build(GwProgram *program, const GwCancel *cancel, GError **error);
