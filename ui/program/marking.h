/*
 * A class that is being marked: its rows with the teacher's marks and comments, and the grading that fills
 * them.
 *
 *   "changed" ()                 its rows, its progress or its file
 *   "failed"  (GError *error)    a grading could not start, and nothing has changed
 */
#pragma once

#include "core/grade/grades.h"
#include "ui/work/work.h"

#define GW_TYPE_MARKING (gw_marking_get_type())
G_DECLARE_FINAL_TYPE(GwMarking, gw_marking, GW, MARKING, GwWork)

/* Takes the grades. Nothing runs yet. */
GwMarking *gw_marking_new(GwGrades *grades);

/* Borrowed, as its rows are, until the next change. */
const GwGrades *gw_marking_grades(GwMarking *self);

typedef enum {
    GW_MARKING_IDLE,
    GW_MARKING_READING,
    GW_MARKING_GRADING,
    GW_MARKING_JUDGING_ONE
} GwMarkingPhase;

GwMarkingPhase gw_marking_phase(GwMarking *self);

/* Reads a download, and judges what has changed. With NULL for the check, it keeps its limits. */
void gw_marking_grade(GwMarking *self, const GwCheck *check, const char *download);
/* Runs one student's program, changed or not. */
void gw_marking_judge_again(GwMarking *self, const GwGradeRow *row);
void gw_marking_stop(GwMarking *self);

/* As gw_grades_assess(). */
void gw_marking_assess(GwMarking *self, int serial, const char *mark, const char *comment);

/* Results with nothing of the teacher's in them are safe enough in any file. */
void gw_marking_note_export(GwMarking *self);
