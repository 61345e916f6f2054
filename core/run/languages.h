/* Building a program that reads standard input, in each language as people really write it. */
#pragma once

#include "core/run/program.h"

/* "c++" for options, and "C++" for people. */
const char *gw_language_keyword(GwLanguage language);
const char *gw_language_name(GwLanguage language);

/* By the ending alone; a guess if it is no source file's. */
GwLanguage gw_language_of_path(const char *path);

/* The contest's extra time: 3× + 2 s for Python, 2× + 1 s for Java. */
int gw_language_allowance(GwLanguage language, int cpu_ms);

/* Sets the program's language and command, or makes the outcome a Compile Error. */
gboolean gw_program_build(GwProgram *program, GwOutcome *outcome, GError **error);

/* Compiles and links C or C++ files, NULL-terminated, into a program of this name in the program's folder. */
gboolean gw_program_build_native(GwProgram *program, GwLanguage language, const char *const *paths,
                                 const char *name, GwOutcome *outcome, GError **error);
