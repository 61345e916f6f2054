/*
 * A file's name never decides its verdict. Go passes over `a_test.go`, Python takes `queue.py` for its own
 * library, and javac wants the class's name. So tools get a copy under a name of ours, and messages the
 * user's.
 */
#pragma once

#include "core/build/program.h"

/* Copies the source beside itself, so that it still finds what it includes. Returns the copy's path. */
char *gw_copy_under_own_name(GwProgram *program, const GwSource *source, GError **error);

/* Likewise for Java, in the program's folder. Sets the main class, if the source has one and none is set. */
char *gw_copy_as_class(GwProgram *program, const GwSource *source, char **main_class, GError **error);
