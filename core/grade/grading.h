/* Marking a class: every submission is checked on the same fixed inputs, a few at a time. */
#pragma once

#include "core/grade/row.h"

enum { GW_WHOLE_CLASS = -1 };

typedef struct {
    int only;           /* the number of one entry, or GW_WHOLE_CLASS */
    gboolean is_afresh; /* so no earlier grading's result is used */
    /* Takes the row. It is called on other threads, but never twice at once. */
    void (*take)(GwGradeRow *row, gpointer data);
    gpointer data;
} GwGradeOrder;

/* Rows come as they are ready. A cancelled one never does. Identical programs are judged once. */
void gw_grade_class(const GwCheck *check, const GwRoster *roster, GwGradeOrder order);
