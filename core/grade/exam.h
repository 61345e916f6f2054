/* A check that marks: it runs the program on every fixed input, past any failure. */
#pragma once

#include "core/judge/check.h"

/* As gw_check_run(). What is run and what is left out depends on the verdicts alone, never on the clock. */
gboolean gw_exam(const GwCheck *check, GwProgram *program, GwReport *report, GError **error);
