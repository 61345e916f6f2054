/* The columns of a class's results. The table, the CSV, the page and the window all have these. */
#pragma once

#include "core/grade/grading.h"

typedef enum {
    GW_COLUMN_NAME,
    GW_COLUMN_STUDENT,
    GW_COLUMN_ID,
    GW_COLUMN_VERDICT,
    GW_COLUMN_PASSED,
    GW_COLUMN_KIND,
    GW_COLUMN_TIME,
    GW_COLUMN_MEMORY,
    GW_COLUMN_COST,
    GW_COLUMN_SCORE,
    GW_COLUMN_WARNINGS,
    GW_COLUMN_REMARK,
} GwColumnId;

typedef struct {
    GwColumnId id;
    const char *key;   /* for programs */
    const char *title; /* translated */
    int kind;
    int most; /* of a count of inputs; else 0 */
} GwColumn;

/* Of GwColumn. For a class from a course site, people get the student and the id in place of the name. */
GArray *gw_grade_columns(const GwProblem *problem, gboolean by_student);

gboolean gw_column_is_a_number(const GwColumn *column);
/* -1 where the row has none. */
int gw_column_number(const GwColumn *column, const GwGradeRow *row);
/* Whether the cell is a verdict against the program, or a kind that it did not pass whole. */
gboolean gw_column_falls_short(const GwColumn *column, const GwGradeRow *row);
/* On one line, for people. */
char *gw_column_text(const GwColumn *column, const GwGradeRow *row);
