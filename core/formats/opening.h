/* All that can be opened: a plain file, a post with inputs somewhere in it, or a figure. */
#pragma once

#include "core/formats/contents.h"

/* With no `problem`, it is recognised. If this succeeds, there is at least one scenario. */
gboolean gw_contents_read(GBytes *bytes, const GwCatalog *catalog, const GwProblem *problem,
                          GwContents *contents, GError **error);
