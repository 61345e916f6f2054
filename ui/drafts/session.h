/*
 * What was open, for the next start: the files by name, and whole what has no file and no changes, such as an
 * example. Unsaved work is for the drafts.
 */
#pragma once

#include "ui/drafts/draft.h"

/* The list is of GwWork, and the files of `fronts` are listed once more, last. */
GBytes *gw_session_capture(GListModel *works, GListModel *fronts);

/* From any thread. A session is a convenience, so a failure is not reported. */
void gw_session_write(GBytes *session);

/* Of GwDraft. One that has a path stands for that file, and holds nothing else but its problem and kind. */
GPtrArray *gw_session_read(void);
