/* Running a user's Anna and Bruno on an input, and judging them. */
#pragma once

#include "core/judge/runner.h"
#include "core/problems/navigation/questions.h"

gboolean gw_navigation_run(const GwRunPlace *place, GwOutcome *outcome, GError **error);

/* What the stubs read: of gint32, and of GwQuestion for Bruno's own cell on each island that has flags. */
GArray *gw_annas_input(const GwScenario *input);
GArray *gw_brunos_input(const GwScenario *input, const GPtrArray *flags);

/* These run one side alone, add its time to `cpu_ms`, and judge nothing. */

/* N×N flags, of gint32, for each island up to the first that she fails on. */
GPtrArray *gw_ask_anna(const GwRunPlace *place, const GwScenario *input, int *cpu_ms);

/* GwActions, for as many of the questions as he answers in about so long. */
GArray *gw_ask_bruno(const GwRunPlace *place, const GwQuestion *questions, int count, int patience_ms,
                     int *cpu_ms);
