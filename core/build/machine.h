/* Telling the machine's failures from a program's, so that none is held against its author. */
#pragma once

#include "core/build/program.h"

/* One right answer shows that the program's language works here. */
void gw_machine_note_success(const GwProgram *program);

/*
 * Before a failure stands. If nothing has shown yet that the language works here, a trivial program is built
 * and run on the same terms. FALSE, with the reason, if that fails too. Not for a thread of the pool.
 */
gboolean gw_machine_check(const GwProgram *program, const GwCancel *cancel, GError **error);
