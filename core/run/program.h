/* A user's program on its way from source files to something that runs, in a temporary folder of its own. */
#pragma once

#include "core/judge/outcome.h"

typedef enum {
    GW_LANGUAGE_GUESS,
    GW_LANGUAGE_C,
    GW_LANGUAGE_CPP,
    GW_LANGUAGE_PYTHON,
    GW_LANGUAGE_PYPY,
    GW_LANGUAGE_JAVA,
    GW_N_LANGUAGES,
} GwLanguage;

/* What the user hands in: source files, or else a command line. */
typedef struct {
    GStrv sources;
    char *command;
    GwLanguage language;
} GwSubmission;

typedef struct {
    const GwSubmission *submission;
    const GwCancel *cancel; /* for building */
    GwLimits limits;
    GwTempFolder *folder;
    GwLanguage language; /* as found; a guess if it is just some command */
    GStrv command;       /* what runs it, for a program that is one command */
    GPtrArray *log;      /* the exact commands, as text */
} GwProgram;

void gw_program_clear(GwProgram *program);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GwProgram, gw_program_clear)

/* The path of a compiler or an interpreter. If there is none, the error says how to install it. */
char *gw_find_tool(const char *name, const char *package, GError **error);

/* Runs a step of the build. If it fails, the outcome becomes Compile Error. `printed` may be NULL. */
gboolean gw_program_compile(GwProgram *program, const char *const *command, GwOutcome *outcome,
                            char **printed, GError **error);

void gw_program_log(GwProgram *program, const char *const *command);

/* A source file as UTF-8, whatever its encoding, and a path where a compiler can read it so. */
typedef struct {
    char *text, *path;
} GwSource;

gboolean gw_source_load(GwSource *source, const GwProgram *program, const char *path, GError **error);
void gw_source_clear(GwSource *source);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GwSource, gw_source_clear)

gboolean gw_source_matches(const GwSource *source, const char *pattern);
