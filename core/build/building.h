/* Building a program that reads standard input, in each language as people really write it. */
#pragma once

#include "core/build/program.h"

/* A GwBuilder. */
gboolean gw_build_whole_program(GwProgram *program, const GwCancel *cancel, GError **error);
