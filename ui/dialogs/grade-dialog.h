/*
 * A class's results in a table that fills as they come, and the teacher's marks and comments. Its rows open
 * on the board, so it can go behind the window.
 *
 *   "opened" (GPtrArray *works)   a row's board, and copies of its sources that have no file
 */
#pragma once

#include <gtk/gtk.h>

#include "ui/program/marking.h"

#define GW_TYPE_GRADE_DIALOG (gw_grade_dialog_get_type())
G_DECLARE_FINAL_TYPE(GwGradeDialog, gw_grade_dialog, GW, GRADE_DIALOG, GtkWindow)

/* It goes when the work is closed, or the window. */
GwGradeDialog *gw_grade_dialog_new(GtkWindow *window, GwMarking *marking);

/* Borrowed; NULL if it has none. */
GwGradeDialog *gw_grade_dialog_find(GwMarking *marking);
