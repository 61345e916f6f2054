/*
 * A built program. It is made once from a snapshot, in a temporary folder of its own, and never changes after
 * that. So it is shared by reference, and runs any input from any thread.
 */
#pragma once

#include "core/run/pool.h"
#include "core/run/process.h"
#include "core/run/temp-folder.h"
#include "core/source/snapshot.h"

enum { GW_MOST_PARTS = 2 };

typedef struct GwBuild GwBuild;
typedef struct GwProgram GwProgram;

/* Fills in a program, on a thread of the pool. FALSE only if that could not even be tried. */
typedef gboolean (*GwBuilder)(GwProgram *program, const GwCancel *cancel, GError **error);

struct GwProgram {
    GwSnapshot *snapshot;
    GwTempFolder *folder;
    GwLimits limits;               /* that it was built for, with the memory that its language gets on top */
    const GwLanguage *language;    /* as found; may be NULL if it is just some command */
    GStrv commands[GW_MOST_PARTS]; /* what runs it: most programs are one part */
    GHashTable *users_names;       /* for each name that a copy was given */
    int asked_mib;                 /* the memory before its language got more */
    GPtrArray *log;                /* the commands, as text */
    char *remark; /* may be NULL, or a sentence on something unusual that it took to build it */

    char *compiler_output; /* may be NULL */
    /* If it does not compile: a sentence, and perhaps advice about a line. Else NULL. */
    char *complaint;
    const char *advice;
    GwSourceLine advised_line;

    gboolean is_sanitized, used_header_cache;
    GwBuild *twin; /* the same source, being built with the sanitizers beside it; NULL in that one */

    GwBuilder builder;
    const char *standard; /* that it was built with; may be NULL */
    GStrv copies;         /* for each of the snapshot's files, the path that the tools know it by */
    gboolean is_recorded; /* so its commands record it */
    GwBuild *recorded;    /* the same source, built so; NULL until someone wants it */
};

GwProgram *gw_program_build(GwSnapshot *snapshot, GwBuilder builder, GwLimits limits, gboolean with_twin,
                            const GwCancel *cancel, GError **error);
/*
 * Lends the twin, which may not compile, or NULL if that could not be tried. In a hurry, this waits only a
 * little longer than the program itself took, and is FALSE if that was not enough.
 */
gboolean gw_program_await_twin(const GwProgram *program, gboolean in_a_hurry, const GwCancel *cancel,
                               GwProgram **twin);

/*
 * Lends the build whose commands record, and starts it if nobody has. Cancelling ends only the waiting, so
 * the next caller finds it further on. Not for a thread of the pool.
 */
const GwProgram *gw_program_await_recorded(const GwProgram *program, const GwCancel *cancel, GError **error);

GwProgram *gw_program_ref(GwProgram *program);
void gw_program_unref(GwProgram *program);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwProgram, gw_program_unref)

/* As gw_process_run(). Standard error names the user's own files, and not their copies. */
gboolean gw_program_run(const GwProgram *program, const char *const *command, const char *folder,
                        const char *input_path, GwLimits limits, const GwCancel *cancel, GwRun *run,
                        GError **error);

/* The rest is for builders. */

/* FALSE if there is then nothing to build: this is a twin, and the language has no sanitizers. */
gboolean gw_program_set_language(GwProgram *program, const GwLanguage *language);

/* Where the copy of one of the snapshot's files is. */
char *gw_program_path_of(const GwProgram *program, const GwSource *source);

/* Runs a step of the build, which sets the complaint or takes it away. A fault of the machine is an error.
 * `printed` may be NULL. */
gboolean gw_program_compile(GwProgram *program, const char *const *command, char **printed,
                            const GwCancel *cancel, GError **error);

void gw_program_complain(GwProgram *program, const char *sentence);
void gw_program_log(GwProgram *program, const char *const *command);
