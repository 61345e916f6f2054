/* One run of a program on what a board shows, made for its answer more than for its verdict. */
#pragma once

#include "core/inside/story.h"
#include "core/judge/check.h"

/*
 * The program gets all the scenario's cases that judge text can hold, since an answer may depend on those
 * before it. The answer is about one of them, and says so if there was trouble. If that case cannot be run,
 * the report has no program. NULL only if nothing could be judged.
 */
GwAnswer *gw_run_on_board(const GwCheck *check, GwProgram *program, const GwScenario *scenario,
                          int case_index, GwReport *report, GError **error);

/* Records the run that gave that answer. Never NULL: it says why if that fails. The program may be NULL if it
 * was not run. */
GwFootage *gw_record_on_board(const GwCheck *check, GwProgram *program, const GwScenario *scenario,
                              int case_index, GwAnswer *answer, GwStoreChoice choice);

/* The same recording of that program, with another choice. */
GwFootage *gw_read_again(const GwCheck *check, GwProgram *program, const GwInside *inside,
                         GwStoreChoice choice);

/* Why a program cannot be given this case of the scenario; NULL if it can. */
char *gw_find_obstacle(const GwScenario *scenario, const GwCase *test_case);
