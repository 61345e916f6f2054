/* Where the code is in a post that has lost its fences, as one does that is copied from a web page. */
#pragma once

#include "core/base/point.h"

/* Of GwRange: the lines, from 0, of each stretch of code. Empty unless prose stands before it all or after it
 * all. */
GArray *gw_find_unfenced_code(const char *text);

/* Whether a line with no indent reads as the start of code. */
gboolean gw_has_unindented_code(const char *text);
