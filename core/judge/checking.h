/* Checking a built program: hunt for an input that it fails, shrink that, and name the mistake. */
#pragma once

#include "core/judge/check.h"

/* FALSE if there is no verdict: the program cannot be started, or the check was cancelled. */
gboolean gw_check_run(const GwCheck *check, GwProgram *program, GwReport *report, GError **error);

/* For whoever tries other inputs. FALSE if the program does not compile, and the report is then complete. */
gboolean gw_report_begin(GwReport *report, const GwCheck *check, const GwTerms *terms);
/* Adds what the outcome says of the program's habits and lines. */
void gw_report_explain(GwReport *report, const GwCheck *check, const GwTerms *terms);
/* Explains, shrinks, diagnoses and sanitizes. FALSE if it was cancelled. */
gboolean gw_report_conclude(GwReport *report, const GwCheck *check, const GwTerms *terms, GwEffort effort,
                            GError **error);
