/*
 * One of the user's source files, as the editor has it. It follows its file on disk: a change there replaces
 * the text, unless that has changed too.
 *
 *   "changed" (GwSourceChange)
 */
#pragma once

#include "core/source/marks.h"
#include "ui/program/source-encoding.h"
#include "ui/work/work.h"

#define GW_TYPE_SOURCE_FILE (gw_source_file_get_type())
G_DECLARE_FINAL_TYPE(GwSourceFile, gw_source_file, GW, SOURCE_FILE, GwWork)

enum { GW_MAX_SOURCE_BYTES = 1 << 20 };

typedef enum {
    GW_SOURCE_TYPED,
    GW_SOURCE_PASTED, /* and so must not run until the user says */
    GW_SOURCE_RELOADED,
    GW_SOURCE_STATUS, /* its name, or whether it is modified or in conflict */
} GwSourceChange;

/* Unmodified, with no file. The problem may be NULL until it is put on a page. */
GwSourceFile *gw_source_file_new(const GwProblem *problem, const char *name, const char *text,
                                 GwEncoding encoding);

/* A problem file is edited like any source, but is of no problem and on no page. */
GwSourceFile *gw_problem_file_new(const char *name, const char *text, GwEncoding encoding);
gboolean gw_work_is_problem_file(gpointer work);

/* A copy that has no file, and so is modified. */
GwSourceFile *gw_source_file_detach(GwSourceFile *self);

gboolean gw_source_check_size(gsize size, GError **error);

const GwProblem *gw_source_file_problem(GwSourceFile *self);
void gw_source_file_set_problem(GwSourceFile *self, const GwProblem *problem);

const char *gw_source_file_text(GwSourceFile *self);
void gw_source_file_set_text(GwSourceFile *self, const char *text, GwSourceChange how);
GwEncoding gw_source_file_encoding(GwSourceFile *self);

/* By its name, unless its text is plainly a program in another language. May be NULL. */
const GwLanguage *gw_source_file_language(GwSourceFile *self);

/* What a compiler is given, and as which file. That is an imaginary one while it has none. */
GBytes *gw_source_file_content(GwSourceFile *self);
char *gw_source_file_path(GwSourceFile *self);

/* What grading said of one of its lines, before any edit. Else its line is 0. */
const GwMark *gw_source_file_remark(GwSourceFile *self);
void gw_source_file_set_remark(GwSourceFile *self, int line, const char *text);

/* Whether both it and its file have changed, so that the user must say which stands. */
gboolean gw_source_file_is_in_conflict(GwSourceFile *self);
void gw_source_file_resolve(GwSourceFile *self, gboolean takes_the_file);
