/*
 * What was open, for the next start: the files by name, and whole what has no file and no changes, such as an
 * example. Unsaved work is for the drafts.
 */
#pragma once

#include "ui/drafts/draft.h"

/* `problems` are those that have a page. The lists are of GwWork, and the files of `fronts` are listed once
 * more, last. */
GBytes *gw_session_capture(const GPtrArray *problems, GListModel *works, GListModel *fronts);

/* From any thread. A session is a convenience, so a failure is not reported. */
void gw_session_write(GBytes *session);

/* Before anything is looked for by id: opens the problem files that are not in the folder of problems. */
void gw_session_open_problems(void);

/* Of GwDraft. One that has a path stands for that file, and holds nothing else but its problem and kind.
 * An entry whose problem's file is missing or faulty is left out, and carried into every later capture. */
GPtrArray *gw_session_read(void);
