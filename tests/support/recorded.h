/* What the tests of the recorders share. */
#pragma once

#include "core/inside/record.h"
#include "tests/support/support.h"

#define CORNER "3 1 / 1 1 / 2 3"

GwProgram *build_files(const char *problem, const char *const *paths);
GwProgram *build(const char *problem, const char *name, const char *text);

/* On CORNER. */
GwRecording *record_on(const char *name, const char *text, GwRecordTerms terms);

/* As "3 x = 1|<2|": for each step its line and its changes, marked if it resumes or follows a gap. */
char *steps_of(const GwRecording *recording);
void assert_steps(const char *name, const char *text, const char *expected, const char *output);

/* As "function.name", or the name alone for a global. */
void assert_ends_as(const GwRecording *recording, const char *label, const char *expected);
