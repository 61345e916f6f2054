/* A graded submission, for the window. Its sources are copies with no file, so no save can change a student's
 * own. */
#pragma once

#include "core/grade/row.h"

/* Of GwWork: the counterexample or else a sample, and the sources. For a row that has files. */
GPtrArray *gw_student_work_open(const GwGradeRow *row, GError **error);
