/* A page to hand back to each student. It holds nothing about any other. */
#pragma once

#include "core/grade/grades.h"

/* Whether the pages can go there: it is a folder or could be made one, and lies in no submission. */
gboolean gw_feedback_check_folder(const char *folder, const char *download, GError **error);

/*
 * Writes them under the names that the course site takes back, over earlier pages and nothing else. The
 * pictures are drawn by running `gridwalk --export`. Appends sentences to `account` on what was written.
 */
gboolean gw_feedback_write(const GwGrades *grades, const char *folder, const GwCancel *cancel,
                           GString *account, GError **error);
