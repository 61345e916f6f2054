/* Where in a user's files a compiler's message or a traceback points. */
#pragma once

#include "core/source/snapshot.h"

/* The user's first line that the text names; in Python's traceback, the last. Its source may be NULL. */
GwSourceLine gw_find_named_line(const GwSnapshot *snapshot, const char *text);

typedef enum { GW_MARK_ERROR, GW_MARK_WARNING, GW_N_MARK_KINDS } GwMarkKind;

/* Something said about one line. */
typedef struct {
    GwMarkKind kind;
    char *path;
    int line;
    char *text;
} GwMark;

/* An array of GwMark. */
GArray *gw_marks_new(void);

/* Does nothing if there is no such line, or it has a mark of this kind already. */
void gw_marks_add(GArray *marks, GwMarkKind kind, GwSourceLine line, const char *text);

void gw_marks_add_all(GArray *marks, const GArray *more);
void gw_marks_add_compilers(GArray *marks, const GwSnapshot *snapshot, const char *output);
void gw_marks_add_traceback(GArray *marks, const GwSnapshot *snapshot, const char *errors);
