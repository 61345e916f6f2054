/* The folder that one run of a built program has, and how its input gets there. */
#pragma once

#include "core/build/program.h"

/* For a program that opens files: where it finds the input too, and leaves its output. Or NULL. */
typedef struct {
    const char *input, *output;
} GwFileNames;

/* Whether a name stays within that folder. */
gboolean gw_file_name_can_be_supplied(const char *name);

/* What one run has to work with. All of it is borrowed. */
typedef struct {
    const GwProgram *program;
    GwLimits limits;
    const GwTempFolder *folder; /* empty */
    const GwCancel *cancel;
    GwFileNames files;
} GwRunPlace;

/* As gw_program_run(), with this text on standard input, and the files supplied. */
gboolean gw_run_on_input(const GwRunPlace *place, const char *const *command, const char *input, GwRun *run,
                         GError **error);
