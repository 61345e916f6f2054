/* Building a program that reads standard input, in each language as people really write it. */
#pragma once

#include "core/run/program.h"

/* A GwBuilder. */
gboolean gw_build_whole_program(GwProgram *program, const GwCancel *cancel, GError **error);

/* Compiles and links C or C++ files, NULL-terminated, into a program of this name in the program's folder. */
gboolean gw_build_native(GwProgram *program, GwLanguage language, const char *const *paths, const char *name,
                         const GwCancel *cancel, GError **error);
