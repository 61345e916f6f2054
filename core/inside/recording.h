/*
 * One run of a program, line by line. It never changes, and is shared by reference.
 *
 * A recorder writes it to descriptor 3, in lines of fields with tabs between them:
 *
 *   @ FILE LINE DEPTH FUNCTION   this line runs next. A call begins with a step on the function's heading
 *   < FILE LINE DEPTH FUNCTION   a call has returned, and the rest of this line runs next
 *   = FUNCTION NAME VALUE        the latest step has changed this variable. A global has no FUNCTION
 *   ~                            steps of a long and tight loop are left out here
 *
 * FILE is an index in the snapshot, and a VALUE is always whole, as core/inside/value.h writes it.
 */
#pragma once

#include "core/inside/value.h"
#include "core/model/scenario.h"
#include "core/source/snapshot.h"

enum { GW_MOST_STEPS = 100000, GW_MOST_RECORDED_MIB = 64 };

typedef struct {
    GwSourceLine line;
    int depth;
    const char *function;        /* one pointer for each name; empty at the top level */
    int first_change, n_changes; /* in the recording's `changes` */
    gboolean resumes, follows_a_gap;
} GwStep;

typedef struct {
    int step, variable;
    GwValue value;
} GwChange;

/* The calls of one function share its variables, which hold what the innermost sees. */
typedef struct {
    const char *function, *name; /* as in a step */
    GArray *history;             /* of GwChange, and never empty */
} GwVariable;

typedef enum {
    GW_RECORDING_WHOLE,
    GW_RECORDING_CRASHED,
    GW_RECORDING_CUT, /* at a limit, while the program went on */
} GwRecordingEnd;

typedef struct GwRecording {
    GwSnapshot *snapshot;
    GArray *steps, *changes, *variables; /* of GwStep, GwChange and GwVariable */
    GwRecordingEnd end;
    char *why_it_stops; /* a sentence; NULL if it is whole */
    char *output;       /* of the program; may be NULL */
    /* May be NULL, or the same program on a case that shows better what its variables are for. */
    struct {
        struct GwRecording *recording;
        GwScenario *input;
    } example;
    GBytes *text;
    GStringChunk *names;
} GwRecording;

/*
 * Reads as far as the text makes sense, since the program can write to that descriptor too. If it stops
 * early, or at GW_MOST_STEPS, the recording is cut and says why. The caller may set how it ends before
 * handing it on.
 */
GwRecording *gw_recording_read(GwSnapshot *snapshot, GBytes *text);
GwRecording *gw_recording_ref(GwRecording *recording);
void gw_recording_unref(GwRecording *recording);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwRecording, gw_recording_unref)

static inline int gw_recording_count(const GwRecording *recording)
{
    return (int)recording->steps->len;
}

static inline const GwStep *gw_recording_step(const GwRecording *recording, int step)
{
    return &g_array_index(recording->steps, GwStep, step);
}

static inline const GwChange *gw_step_change(const GwRecording *recording, const GwStep *step, int index)
{
    return &g_array_index(recording->changes, GwChange, step->first_change + index);
}

static inline const GwVariable *gw_recording_variable(const GwRecording *recording, int variable)
{
    return &g_array_index(recording->variables, GwVariable, variable);
}

/* The index of the variable that another recording has under this one; or -1, as for -1. */
int gw_recording_find_twin(const GwRecording *recording, const GwRecording *other, int variable);

/* The variable's latest change, once that step has run. Before its first, the step is -1 and there is no
 * value. */
GwChange gw_recording_latest(const GwRecording *recording, int variable, int step);

/* The line that made it, or declares it. */
GwSourceLine gw_recording_origin(const GwRecording *recording, int variable);

/* The line's first run after a step, which may be -1. It goes round at the end, and is -1 if there is none.
 */
int gw_recording_next_run(const GwRecording *recording, GwSourceLine line, int after);

/* "nx = 3", or "dist[2][3] = 1" where one entry changed, cut at about so many characters. */
char *gw_change_text(const GwRecording *recording, const GwChange *change, int most);
