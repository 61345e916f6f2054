/* The plain way to try a change: the program is built again as it was, but for its main source's text. */
#pragma once

#include "core/judge/check.h"

/* The source that changes are made to. NULL for a command, or for a program of several parts. */
const GwSource *gw_source_to_mend(const GwCheck *check, const GwProgram *program);

/* Takes the program's snapshot again, with this text for one source. NULL if that fails. */
GwSnapshot *gw_snapshot_with_text(const GwProgram *program, const GwLanguage *language,
                                  const GwSource *source, const char *text);

/* Whether the program with that line compiles, and is right on all the inputs, which are GwScenario. */
gboolean gw_passes_when_rebuilt(const GwCheck *check, const GwProgram *program, GwSourceLine line,
                                const char *text, const GPtrArray *inputs);
