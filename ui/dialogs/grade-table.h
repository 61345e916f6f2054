/*
 * The rows of a class, which a click on a heading sorts.
 *
 *   "selected" ()
 *   "activated" ()
 */
#pragma once

#include <gtk/gtk.h>

#include "core/grade/grades.h"

#define GW_TYPE_GRADE_TABLE (gw_grade_table_get_type())
G_DECLARE_FINAL_TYPE(GwGradeTable, gw_grade_table, GW, GRADE_TABLE, GtkBox)

/* Makes it hold just these rows. The chosen student stays chosen, and none moves under the pointer. */
void gw_grade_table_show(GwGradeTable *self, const GwGrades *grades);
/* Borrowed; NULL if there is none. */
const GwGradeRow *gw_grade_table_selected(GwGradeTable *self);
