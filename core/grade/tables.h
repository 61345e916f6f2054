/* A class's results, written out. A name or a program's output is only ever text in them. docs/grading.md has
 * the formats. */
#pragma once

#include "core/grade/grades.h"

/* For a terminal. */
char *gw_grades_table(const GwGrades *grades);
/* The class by mistake. */
char *gw_grades_summary(const GwGrades *grades);

char *gw_grades_csv(const GwGrades *grades);
char *gw_grades_json(const GwGrades *grades);

/* Whether one of those, or a page, can be written here, without touching a submission in the folder. */
gboolean gw_grades_check_output(const char *path, const char *folder, GError **error);

/* For a command, which cannot ask: whether the file holds nothing but earlier results, as a table or as a
 * page. */
gboolean gw_grades_check_replacing(const char *path, gboolean is_page, GError **error);
