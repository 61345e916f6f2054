/* Running a language's commands: filling in their placeholders, and trying its standards in turn. */
#pragma once

#include "core/build/program.h"

/* One thing to build in a program's folder. */
typedef struct {
    const char *name;           /* {program} is its path */
    const char *const *sources; /* NULL-terminated; {source} is the first */
    const char *entry;          /* may be NULL, or what {source} is in the command that runs it */
    const char *main_class;     /* may be NULL */
} GwRecipe;

/* In the program's language. Sets the command that runs it, or else the complaint. FALSE if that could not
 * even be tried. */
gboolean gw_compile(GwProgram *program, const GwRecipe *recipe, GStrv *command, const GwCancel *cancel,
                    GError **error);
