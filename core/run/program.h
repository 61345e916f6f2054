/*
 * A built program. It is made once from a snapshot, in a temporary folder of its own, and never changes after
 * that. So it is shared by reference, and runs any input from any thread.
 */
#pragma once

#include "core/run/pool.h"
#include "core/run/process.h"
#include "core/run/snapshot.h"
#include "core/run/temp-folder.h"

typedef struct {
    GwSnapshot *snapshot;
    GwTempFolder *folder;
    GwLimits limits;     /* that it was built for, with what its language needs on top */
    GwLanguage language; /* as found; a guess if it is just some command */
    GStrv command;       /* what runs it, for a program that is one command */
    GPtrArray *log;      /* the commands, as text */

    /* If it does not compile: a sentence, and what the compiler said. Else NULL. */
    char *complaint, *compiler_output;
} GwProgram;

/* Fills in a program, on a thread of the pool. FALSE only if that could not even be tried. */
typedef gboolean (*GwBuilder)(GwProgram *program, const GwCancel *cancel, GError **error);

GwProgram *gw_program_build(GwSnapshot *snapshot, GwBuilder builder, GwLimits limits, GwUrgency urgency,
                            const GwCancel *cancel, GError **error);
GwProgram *gw_program_ref(GwProgram *program);
void gw_program_unref(GwProgram *program);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwProgram, gw_program_unref)

/* As gw_process_run(). Standard error names the user's own files, and not their copies. */
gboolean gw_program_run(const GwProgram *program, const char *const *command, const char *folder,
                        const char *input_path, GwLimits limits, const GwCancel *cancel, GwRun *run,
                        GError **error);

/* The rest is for builders. */

/* Where the copy of one of the snapshot's files is. */
char *gw_program_path_of(const GwProgram *program, const GwSource *source);

/* Runs a step of the build, which sets the complaint or takes it away. `printed` may be NULL. */
gboolean gw_program_compile(GwProgram *program, const char *const *command, char **printed,
                            const GwCancel *cancel, GError **error);

void gw_program_complain(GwProgram *program, const char *sentence);
void gw_program_log(GwProgram *program, const char *const *command);
