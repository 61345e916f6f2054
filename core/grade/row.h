/* All that is kept of one submission. It is only texts and numbers, so it outlives the download. */
#pragma once

#include "core/grade/roster.h"
#include "core/judge/check.h"

#define GW_NOT_JUDGED "Not Judged"

typedef enum {
    GW_ROW_OWNER = 1 << 0,
    GW_ROW_CODE = 1 << 1,
    GW_ROW_RESULT = 1 << 2,
    GW_ROW_BOARD = 1 << 3,
    GW_ROW_ASSESSMENT = 1 << 4,
    GW_ROW_WHOLE = (1 << 5) - 1,
} GwRowParts;

/* It never changes once it is handed on, and is shared by reference. */
typedef struct {
    const GwProblem *problem;
    int number; /* in the roster */
    int serial; /* stays with the student, whatever row takes this one's place */

    /* GW_ROW_OWNER: its GwRosterEntry's. The version is the remark, and may be NULL. */
    char *name, *student, *id, *feedback, *version;
    int site;              /* a GwSite */
    gboolean is_withdrawn; /* the download no longer has it */
    char *digest;          /* of its code; may be NULL */

    /* GW_ROW_CODE: its sources and what they name, from its own folder. Both may be NULL. */
    GStrv files, texts;

    /* GW_ROW_RESULT. Any text but the first three may be NULL. */
    char *verdict; /* gw_verdict_name()'s, or GW_NOT_JUDGED */
    char *line;    /* the judge's whole line */
    char *group;   /* what it has in common with those that fail alike */
    gboolean is_judged, is_accepted;
    int *passed; /* for each of the problem's kinds */
    int total_passed, inputs, not_run;
    int cpu_ms, memory_mib, cost, score;
    int earned; /* the mark that the result gives */
    char *language, *mistake, *detail, *advice;
    GwMark fault;                             /* its line is 0 if none is known */
    gboolean is_located;                      /* that is gw_locate()'s, and not just a compiler's */
    char *where, *blame;                      /* from gw_where_text(), and a part's keyword */
    char *input, *output, *expected, *errors; /* as much as is shown */
    GStrv warnings;

    /* GW_ROW_BOARD: may be NULL, or a .gridwalk text whose notes have the program's wrong answer. */
    char *counterexample;

    /* GW_ROW_ASSESSMENT: the teacher's. Any may be NULL. */
    char *given_mark, *comment;
    char *marked_digest; /* of the code that the mark was given for */
} GwGradeRow;

GwGradeRow *gw_grade_row_new(const GwProblem *problem);
GwGradeRow *gw_grade_row_copy(const GwGradeRow *row);
GwGradeRow *gw_grade_row_ref(GwGradeRow *row);
void gw_grade_row_unref(GwGradeRow *row);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwGradeRow, gw_grade_row_unref)

/* These two are for a row that has not been handed on. */
void gw_grade_row_take_parts(GwGradeRow *row, const GwGradeRow *from, GwRowParts parts);
void gw_grade_row_replace_in_result(GwGradeRow *row, const char *old, const char *new);

void gw_grade_row_write(const GwGradeRow *row, GwRowParts parts, GKeyFile *file, const char *group);
/* NULL if the group has no result. */
GwGradeRow *gw_grade_row_read(const GwProblem *problem, GKeyFile *file, const char *group);

/* Borrowed: whom people know the row by. */
static inline const char *gw_grade_row_title(const GwGradeRow *row)
{
    return row->site != GW_SITE_NONE ? row->student : row->name;
}

/* The verdict, its cause, the advice and the warnings, a line each. */
char *gw_grade_row_describe(const GwGradeRow *row);

/* May be NULL. */
GwScenario *gw_grade_row_counterexample(const GwGradeRow *row);

typedef enum {
    GW_EXHIBIT_INPUT,
    GW_EXHIBIT_OUTPUT,
    GW_EXHIBIT_EXPECTED,
    GW_EXHIBIT_ERRORS,
    GW_N_EXHIBITS
} GwExhibit;

/* Lends the text, which may be NULL, and its heading. The second gives all of them as one text. */
const char *gw_grade_row_exhibit(const GwGradeRow *row, GwExhibit which, const char **heading);
char *gw_grade_row_evidence(const GwGradeRow *row);

/* Marks are out of 100, and below 0 where there is none. A teacher may write "87.5" or "13/15". */
enum { GW_FULL_MARK = 100 };
double gw_mark_read(const char *text);
/* With at most two decimals; empty for none. */
GwPhrase gw_mark_text(double mark);

/* The teacher's, or else the one that it earned. */
double gw_grade_row_mark(const GwGradeRow *row);
/* Whether the teacher's mark was given for other code than it now has. */
gboolean gw_grade_row_mark_is_old(const GwGradeRow *row);
/* Borrowed: a sentence for the teacher on that, or on its being withdrawn; else NULL. */
const char *gw_grade_row_caution(const GwGradeRow *row);

static inline gboolean gw_grade_row_is_assessed(const GwGradeRow *row)
{
    return row->given_mark != NULL || row->comment != NULL;
}
