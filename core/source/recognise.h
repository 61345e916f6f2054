/* What the files that were handed in are: their language, and which of them is the program. */
#pragma once

#include "core/source/snapshot.h"

/* One that can be run, or NULL. */
const GwLanguage *gw_recognise_language(const GwSnapshot *snapshot, GError **error);

/* Of GwSource: the one program first, then the rest that must be built with it. NULL if there are two
 * programs. */
GPtrArray *gw_recognise_program(const GwSnapshot *snapshot, const GwLanguage *language, GError **error);

gboolean gw_fail_two_programs(GError **error, const GwSource *first, const GwSource *second);
