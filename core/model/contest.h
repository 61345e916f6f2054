/* Whether a scenario is one that the contest could have set. Gridwalk's own limits are much wider. */
#pragma once

#include "core/model/scenario.h"

/* A sentence for each breach, stopping once there are `most`. */
GPtrArray *gw_contest_breaches(const GwScenario *scenario, int most);

gboolean gw_contest_allows(const GwScenario *scenario);

/* For a problem's own rules: a sentence for each piece of these roles that stands on an earlier one. */
void gw_contest_find_shared_places(const GwCase *test_case, GwRange roles, GPtrArray *sentences);
