/*
 * A class's results in a table that fills as they come. Its rows open on the board, so it can go behind the
 * window.
 *
 *   "opened" (GPtrArray *works)   a row's board, and copies of its sources that have no file
 */
#pragma once

#include <gtk/gtk.h>

#include "core/grade/roster.h"
#include "core/judge/check.h"

#define GW_TYPE_GRADE_DIALOG (gw_grade_dialog_get_type())
G_DECLARE_FINAL_TYPE(GwGradeDialog, gw_grade_dialog, GW, GRADE_DIALOG, GtkWindow)

/* Shows it, and starts. The roster was read from `folder`, which may be an archive. */
GwGradeDialog *gw_grade_dialog_show(GtkWindow *window, const GwCheck *check, const char *folder,
                                    GwRoster *roster);

/* Borrowed: one that has ended, and whose marks are in no file. NULL if there is none. */
GwGradeDialog *gw_grade_dialog_find_unsaved(void);

/* Asks whether its marks may go. The second closes it if so, and says whether it did. */
void gw_grade_dialog_ask_to_close(GwGradeDialog *self, GAsyncReadyCallback answered, gpointer data);
gboolean gw_grade_dialog_close_finish(GwGradeDialog *self, GAsyncResult *result);
