/* What people write in a file beside its scenario, and how much of that survives when the file is written
 * again. */
#pragma once

#include "core/formats/formats.h"

/*
 * As gw_scenario_write(), under the comments and titles that `old` has above its data. If `old` has any other
 * remarks, it fails with GW_ERROR_LOSS and the place of the first, unless they may be dropped.
 */
GBytes *gw_scenario_rewrite(const GwScenario *scenario, GwFormat format, GBytes *old, const char *encoding,
                            gboolean may_drop, GError **error);

/* Whether the decoded text of a scenario has any, above its data or elsewhere. */
gboolean gw_text_has_remarks(GBytes *text, const GwProblem *problem);
