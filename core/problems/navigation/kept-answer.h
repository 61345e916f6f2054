/* A user's flags and actions as words, for a .gridwalk file. See GwJudgeFormat. */
#pragma once

#include "core/model/answer.h"

GStrv gw_island_answer_write(const GwAnswer *answer);
GwAnswer *gw_island_answer_read(GwCase *test_case, char *const *words);
