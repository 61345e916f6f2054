/* The columns of a class's results. The table, the CSV, the page and the window all have these. */
#pragma once

#include "core/grade/grades.h"

typedef enum {
    GW_COLUMN_NAME,
    GW_COLUMN_STUDENT,
    GW_COLUMN_ID,
    GW_COLUMN_VERDICT,
    GW_COLUMN_PASSED,
    GW_COLUMN_MARK,
    GW_COLUMN_KIND,
    GW_COLUMN_TIME,
    GW_COLUMN_MEMORY,
    GW_COLUMN_COST,
    GW_COLUMN_SCORE,
    GW_COLUMN_WARNINGS,
    GW_COLUMN_REMARK,
    GW_COLUMN_COMMENT,
} GwColumnId;

typedef struct {
    GwColumnId id;
    const char *key;   /* for programs */
    const char *title; /* translated */
    int kind;
    int most; /* of a kind's inputs; else 0 */
} GwColumn;

/* People get the mark among the columns, and for a class from a course site, the student in place of the
 * name. */
typedef enum { GW_FOR_PROGRAMS, GW_FOR_PEOPLE, GW_FOR_PEOPLE_BY_STUDENT } GwReaders;

static inline GwReaders gw_grades_readers(const GwGrades *grades)
{
    return grades->is_from_site ? GW_FOR_PEOPLE_BY_STUDENT : GW_FOR_PEOPLE;
}

/* Of GwColumn. */
GArray *gw_grade_columns(const GwProblem *problem, GwReaders readers);

gboolean gw_column_is_a_number(const GwColumn *column);
/* -1 where the row has none. */
int gw_column_number(const GwColumn *column, const GwGradeRow *row);
/* Whether the cell is a verdict against the program, a kind that it did not pass whole, or an old mark. */
gboolean gw_column_falls_short(const GwColumn *column, const GwGradeRow *row);
/* On one line, for people. */
char *gw_column_text(const GwColumn *column, const GwGradeRow *row);
