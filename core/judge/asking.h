/* For commands: building a program, running it on one case and sweeping, all in one go. */
#pragma once

#include "core/judge/sweeping.h"

/*
 * Gives a held query the program's answer, and with an order its sweep. A program that does not compile is
 * GW_ERROR_VERDICT.
 */
gboolean gw_ask_program(const GwCheck *check, const GwSubmission *submission, const GwScenario *scenario,
                        int case_index, const GwSweepOrder *order, GwQuery *query, GError **error);
