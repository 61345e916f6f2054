/*
 * The rows of a class, which a click on a heading sorts.
 *
 *   "selected" ()
 *   "activated" ()
 */
#pragma once

#include <gtk/gtk.h>

#include "core/grade/grading.h"

#define GW_TYPE_GRADE_TABLE (gw_grade_table_get_type())
G_DECLARE_FINAL_TYPE(GwGradeTable, gw_grade_table, GW, GRADE_TABLE, GtkBox)

void gw_grade_table_set_up(GwGradeTable *self, const GwProblem *problem, gboolean by_student);
void gw_grade_table_add(GwGradeTable *self, GwGradeRow *row);
/* Borrowed; NULL if there is none. */
const GwGradeRow *gw_grade_table_selected(GwGradeTable *self);
