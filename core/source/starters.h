/* Source files to start from, made from data/starters by the build. */
#pragma once

#include "core/model/problem.h"
#include "core/source/languages.h"

/* A model solution if `solved`, and else a skeleton. If there is none, the error says which there are. The
 * text lasts as long as the process. */
const char *gw_starter(const GwProblem *problem, const GwLanguage *language, gboolean solved, GError **error);

/* The one that is written in just this language: beside the problem's file and named like it, or else built
 * in. NULL with no error if there is none. */
const char *gw_model_solution(const GwProblem *problem, const GwLanguage *language, GError **error);
