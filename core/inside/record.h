/*
 * Recording an unmodified program, with the recorder that data/languages.ini names for its language. What
 * must be built for that is built when it is first wanted, and once for each program. The work is done in the
 * pool, so none of this is for a thread of the pool.
 */
#pragma once

#include "core/build/run-place.h"
#include "core/inside/recording.h"
#include "core/model/scenario.h"

/* The limits on memory and output, and the sandbox, are those that the program was built for. */
typedef struct {
    GwUrgency urgency;
    GwFileNames files;   /* borrowed */
    int cpu_ms, wall_ms; /* 0 for a recording's usual few seconds */
} GwRecordTerms;

/* The error says why not: its language, a command, or a debugger that is missing. */
gboolean gw_can_record(const GwProgram *program, GError **error);

/*
 * For a program that reads standard input. One that crashes or never ends still has a recording, of at least
 * one step. NULL if there is none, or it was cancelled.
 */
GwRecording *gw_record(const GwProgram *program, const GwScenario *input, GwRecordTerms terms,
                       const GwCancel *cancel, GError **error);

/* A file that a run finds in its folder. */
typedef struct {
    const char *name;
    gconstpointer data;
    gsize size;
} GwGivenFile;

/* A run of one of a program's parts. All of it is borrowed, and any pointer may be NULL. */
typedef struct {
    int part;
    const char *const *arguments; /* after the part's own command; ends with NULL */
    const GwGivenFile *files;     /* ends with one that has no name */
    const char *input;            /* for standard input */
    int extent;                   /* the rows and columns of a table that are kept; 0 for the fewest */
} GwPartRun;

/* Only the user's own files are stepped, and not a stub that calls them. */
GwRecording *gw_record_part(const GwProgram *program, const GwPartRun *run, GwRecordTerms terms,
                            const GwCancel *cancel, GError **error);
