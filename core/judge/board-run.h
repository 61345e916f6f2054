/* One run of a program on what a board shows, made for its answer more than for its verdict. */
#pragma once

#include "core/judge/check.h"

/*
 * The program gets all the scenario's cases that judge text can hold, since an answer may depend on those
 * before it. The answer is about one of them, and says so if there was trouble. If that case cannot be run,
 * the report has no program. NULL only if nothing could be judged.
 */
GwAnswer *gw_run_on_board(const GwCheck *check, GwProgram *program, const GwScenario *scenario,
                          int case_index, GwReport *report, GError **error);

/* Why a program cannot be given this case of the scenario; NULL if it can. */
char *gw_find_obstacle(const GwScenario *scenario, const GwCase *test_case);
