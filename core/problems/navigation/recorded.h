/* Recording a user's Bruno on the view from his cell; or Anna, if she leaves him none. */
#pragma once

#include "core/judge/runner.h"

GwRecording *gw_navigation_record(const GwProgram *program, const GwScenario *input, int case_index,
                                  GwRecordTerms terms, const GwCancel *cancel, GError **error);
