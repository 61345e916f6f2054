/* Recording a failure, and a run that is like it, to find where the program leaves a right
 * search. */
#pragma once

#include "core/inside/departure.h"
#include "core/inside/record.h"
#include "core/judge/check.h"

/* Before a recording is handed on: gives it one of the problem's example, if that has one. Takes NULL. */
void gw_add_example(GwRecording *recording, const GwProgram *program, const GwProblem *problem,
                    GwRecordTerms terms, const GwCancel *cancel);

/* Fills two arrays of GwSourceLine: those that had a part in it, and all in the order that they first ran. */
GwDeparture gw_examine(const GwCheck *check, const GwReport *report, GArray *suspects, GArray *order);

/* The same for a recording that has been made of the report's input. Of the outcome, it reads the verdict and
 * the focus. */
GwDeparture gw_examine_reading(const GwCheck *check, const GwReport *report, const GwReading *reading,
                               int case_index);
