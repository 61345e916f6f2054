/* Source files to start from, made from data/starters by the build. */
#pragma once

#include "core/model/problem.h"
#include "core/source/languages.h"

/* A model solution if `solved`, and else a skeleton. If there is none, the error says which there are. */
const char *gw_starter(const GwProblem *problem, const GwLanguage *language, gboolean solved, GError **error);
