/* Which of a download's files are whose. */
#pragma once

#include "core/grade/download/gathering.h"

/* Of GPtrArray, each of one student's GwUploads. `name` is the folder's, or that of the archive that it was.
 */
GPtrArray *gw_layout_read(const char *folder, const char *name, gboolean was_archive,
                          const char *const *ignored);
