/*
 * Trying small changes to a wrong program, in the sandbox. One that makes it right proves its line, in any
 * language. The user's own files are never touched. Neither function is for a thread of the pool.
 */
#pragma once

#include "core/judge/check.h"

typedef struct {
    GwSourceLine line;
    char *text; /* what the line then reads, with no line break */
    int doubt;  /* how far-fetched the slip is that it undoes: 10 for a likely one, and 40 for a remote one */
} GwMend;

/*
 * Returns an array of GwMend, which frees their texts: the changes that are right on the report's failing
 * input and on the problem's small inputs. It has the likeliest one for each line, and the likeliest line
 * first. `suspects` holds GwSourceLine, and may be empty: those lines are tried first, and rank higher.
 * Only the first has also been built as a judge would build it.
 */
GArray *gw_find_mends(const GwCheck *check, const GwReport *report, const GArray *suspects);

/* Whether the program, with that line, passes every input that an exam would ask. Only then is it offered. */
gboolean gw_prove_mend(const GwCheck *check, const GwProgram *program, GwSourceLine line, const char *text);
