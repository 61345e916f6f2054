/* Inputs and their answers, out of whatever people post them in. docs/formats.md has the rules. */
#pragma once

#include "core/formats/contents.h"

enum { GW_MOST_POSTED_INPUTS = 50 };

/*
 * For decoded text that is no plain input. It may fail with no error, if it has nothing to add to the plain
 * reader's.
 */
gboolean gw_post_read(GBytes *text, const GwCatalog *catalog, const GwProblem *problem, GwContents *contents,
                      GError **error);
