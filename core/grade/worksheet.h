/*
 * The teacher's own table from the course site: Moodle's grading worksheet or Canvas's gradebook. Only the
 * cells that take a mark or a comment change, and every other byte stays as the site wrote it.
 */
#pragma once

#include "core/grade/grades.h"

typedef struct GwWorksheet GwWorksheet;

GwWorksheet *gw_worksheet_read(const char *path, GError **error);
void gw_worksheet_free(GwWorksheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwWorksheet, gw_worksheet_free)

/* Borrowed: the headings of the columns that could take the marks. There is at least one. */
const char *const *gw_worksheet_columns(const GwWorksheet *sheet);

/* Before it is filled in. The name is a heading, or just its title or its number; NULL if there is one
 * column. */
gboolean gw_worksheet_choose(GwWorksheet *sheet, const char *name, GError **error);

/* Appends sentences to `account`, on what was filled in and who was left out. Fails if nobody is in it. */
char *gw_worksheet_fill(const GwWorksheet *sheet, const GwGrades *grades, GString *account, GError **error);

/* A GwRecogniser: whether a file has this one's headings. */
gboolean gw_is_like_worksheet(GBytes *content, gconstpointer worksheet);
