/* Recording a failure, and a run that is like it, to find where the program leaves a right
 * search. */
#pragma once

#include "core/inside/departure.h"
#include "core/inside/record.h"
#include "core/judge/check.h"

/* As gw_record(), and with the problem's example if it has one. */
GwRecording *gw_record_for_reading(const GwProgram *program, const GwScenario *input, GwRecordTerms terms,
                                   const GwCancel *cancel, GError **error);

/* Adds the lines that had a part in it to `suspects`, which holds GwSourceLine. */
GwDeparture gw_examine(const GwCheck *check, const GwReport *report, GArray *suspects);

/* The same for a recording that has been made of the report's input. Of the outcome, it reads the verdict and
 * the focus. */
GwDeparture gw_examine_reading(const GwCheck *check, const GwReport *report, const GwReading *reading,
                               int case_index);
