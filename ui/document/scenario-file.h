/* How a scenario is saved. It is the content of a document, as a GwWork. */
#pragma once

#include "ui/work/work.h"

GBytes *gw_scenario_file_encode(gconstpointer scenario, const GwTarget *target, GError **error);

/* Beside the file at `path`, or if that is NULL after the problem. */
char *gw_scenario_file_name(const GwProblem *problem, const char *path, const char *suffix);
