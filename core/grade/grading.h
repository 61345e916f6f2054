/* Marking a class: every submission is checked on the same fixed inputs, a few at a time. */
#pragma once

#include "core/grade/roster.h"
#include "core/judge/check.h"

#define GW_NOT_JUDGED "Not Judged"

enum { GW_MOST_KINDS = 12 };

/* What is kept of one submission's check. It never changes, and is shared by reference. */
typedef struct {
    int number;                                     /* in the roster */
    char *name, *student, *id, *feedback, *version; /* its GwRosterEntry's. The last is the remark, or NULL */
    GwSite site;
    GwRoster *roster;    /* may be NULL, or keeps `files` from being removed */
    const char *verdict; /* gw_verdict_name()'s, or GW_NOT_JUDGED */
    char *line;          /* the judge's whole line */
    gboolean is_judged, is_accepted;
    const GwLanguage *language; /* may be NULL */
    GStrv files;                /* its sources and what they name; may be NULL */

    int passed[GW_MOST_KINDS], total_passed, not_run;
    int cpu_ms, memory_mib, cost, score;

    const GwMistake *mistake; /* may be NULL */
    char *group;              /* what it has in common with those that fail alike */
    char *detail, *advice;    /* may be NULL */
    GwMark mark;              /* where it goes wrong; its line is 0 if that is not known */
    char *where, *where_json; /* from gw_where_text(), so it may be NULL, and gw_where_append_json() */
    GStrv warnings;
    GwScenario *counterexample; /* may be NULL. Its notes have the program's wrong answer */
    char *evidence;             /* may be NULL */
} GwGradeRow;

GwGradeRow *gw_grade_row_ref(GwGradeRow *row);
void gw_grade_row_unref(GwGradeRow *row);

/* Borrowed: whom people know the row by. */
static inline const char *gw_grade_row_title(const GwGradeRow *row)
{
    return row->site != GW_SITE_NONE ? row->student : row->name;
}

/* The verdict, its cause, the advice and the warnings, a line each. */
char *gw_grade_row_describe(const GwGradeRow *row);

/* Takes the row. It is called on other threads, but never twice at once. */
typedef void (*GwRowTaker)(GwGradeRow *row, gpointer data);

/* Rows come as they are ready. A cancelled one never does. */
void gw_grade_class(const GwCheck *check, GwRoster *roster, GwRowTaker take, gpointer data);

/* The results, for the functions of core/grade/tables.h. */
typedef struct {
    const GwProblem *problem;
    gboolean was_confined;
    GPtrArray *rows;       /* of GwGradeRow, in the roster's order */
    gboolean is_from_site; /* some row is */
} GwGrades;

GwGrades gw_grades(const GwCheck *check);
void gw_grades_clear(GwGrades *grades);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GwGrades, gw_grades_clear)
/* Takes the row. */
void gw_grades_add(GwGrades *grades, GwGradeRow *row);

/* Of GPtrArray, each of the borrowed rows that share a group. The largest is first, and the accepted last. */
GPtrArray *gw_grades_group(const GwGrades *grades);
