/* A class's rows, with what it takes to grade it again; and the file that they are saved in. */
#pragma once

#include "core/grade/row.h"
#include "core/model/catalog.h"

#define GW_GRADES_SUFFIX ".marks"

typedef struct {
    const GwProblem *problem;
    GwCheck terms;         /* only limits and options, which borrow nothing */
    char *download;        /* the folder's or archive's absolute path */
    GPtrArray *rows;       /* of GwGradeRow, in the roster's order */
    gboolean is_from_site; /* some row is */
    int graded, expected;  /* by the last grading of the whole class, which may have been stopped */
} GwGrades;

GwGrades *gw_grades_new(const GwCheck *check, const char *download);
/* It shares the rows. */
GwGrades *gw_grades_copy(const GwGrades *grades);
void gw_grades_free(GwGrades *grades);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwGrades, gw_grades_free)

/* The options that can change a result, as the keys of a group. */
void gw_grades_write_terms(const GwCheck *check, GKeyFile *file, const char *group);
/* The problem may be another version of the one that it had. */
void gw_grades_set_terms(GwGrades *grades, const GwCheck *check, const char *download);

/* For each row, the number of its student's entry in the roster, or -1. */
int *gw_grades_pair(const GwGrades *grades, const GwRoster *roster);

/* Begins a grading: numbers the rows as a new reading of the download does. One that it lacks goes, unless it
 * is assessed. */
void gw_grades_follow(GwGrades *grades, const GwRoster *roster);

/* Takes a row that nobody else has yet. It takes the place, and the assessment, of one with its number. */
void gw_grades_add(GwGrades *grades, GwGradeRow *row);

/* Sets the teacher's mark and comment, which may be NULL. FALSE if nothing changes. */
gboolean gw_grades_assess(GwGrades *grades, int serial, const char *mark, const char *comment);

/* Appends a sentence if the last grading was stopped. */
void gw_grades_warn_if_stopped(const GwGrades *grades, GString *account);

/* Of GPtrArray, each of the borrowed rows that share a group. The largest is first, and the accepted last. */
GPtrArray *gw_grades_group(const GwGrades *grades);

/* A GwRecogniser for the file, which docs/grading.md describes. */
gboolean gw_is_grades_file(GBytes *content, gconstpointer unused);
GwGrades *gw_grades_read(GBytes *content, const GwCatalog *catalog, GError **error);
char *gw_grades_write(const GwGrades *grades);
