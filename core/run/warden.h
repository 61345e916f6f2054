/*
 * The warden: a small process that stands between Gridwalk and one run of a user's program.
 *
 * It is a process of its own for three reasons. Every orphan that the program leaves becomes its child, so
 * none escapes. A program's peak memory starts from its parent's, and the warden is tiny. And it ends the
 * program when its standard input closes, which happens even if Gridwalk is killed.
 */
#pragma once

#include <glib.h>

#define GW_WARDEN "gridwalk-warden"

/* A run that is recorded has a third pipe, on this descriptor. */
enum { GW_RECORDING_DESCRIPTOR = 3 };

typedef struct {
    int mib;       /* 0 for a run that is not recorded */
    int steps;     /* the lines that start with @ or < */
    int silent_ms; /* of CPU time with nothing written, once it has begun */
} GwRecordingLimits;

typedef struct {
    int cpu_ms, wall_ms, memory_mib, output_mib;
    int runtime_mib;      /* allowed on top, for what is not the program's own */
    int errors_kib;       /* of standard error's start to keep; 0 for enough to show a person */
    gboolean is_build;    /* a compiler needs room for large files, and no deep stack */
    gboolean is_confined; /* whoever runs the command then gives it a sandbox */
    GwRecordingLimits recording;
} GwLimits;

typedef enum {
    GW_ENDED_EXITED,
    GW_ENDED_BY_SIGNAL,
    GW_ENDED_PAST_CPU,
    GW_ENDED_PAST_WALL, /* by its own running and sleeping; waiting for a processor does not count */
    GW_ENDED_STARVED,   /* it waited for one so long that there is no telling */
    GW_ENDED_PAST_MEMORY,
    GW_ENDED_PAST_OUTPUT,
    GW_ENDED_PAST_FILES, /* these two only in a sandbox */
    GW_ENDED_PAST_TASKS,
    GW_ENDED_PAST_RECORDING, /* these two only if it is recorded */
    GW_ENDED_SILENT,
    GW_ENDED_NOT_STARTED, /* standard error holds the reason */
} GwEnding;

/* The sandbox as a GVariant's text: whether there is one, and then its fields. */
#define GW_WARDEN_SANDBOX "(b^aay^aaybb)"
#define GW_WARDEN_SANDBOX_TYPE "(baayaaybb)"

/* What the warden prints, followed by the program's standard output, its standard error and its recording. */
typedef struct {
    GwEnding ending;
    int code; /* the exit status, or the signal */
    int cpu_ms, memory_mib, asleep_ms;
    int stack_mib; /* that it could be given */
    guint output_size, errors_size, recording_size;
} GwWardenReport;

/* The arguments are the ten limits, a folder to run in, a file for standard input, the sandbox, and the
 * command. */
int gw_warden_main(char **arguments);
