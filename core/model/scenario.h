/* A scenario: one problem, its settings, cases and notes. This is all that a file holds. */
#pragma once

#include "core/model/notes.h"

struct GwScenario {
    const GwProblem *problem;
    int settings[GW_MAX_SETTINGS];
    GPtrArray *cases; /* of GwCase, a reference to each */
    GwNotes notes;
};

/* With the standard settings and no case yet. */
GwScenario *gw_scenario_new(const GwProblem *problem);

/* With one empty case. */
GwScenario *gw_scenario_new_blank(const GwProblem *problem);

/* With the standard settings, and a reference to this one case. */
GwScenario *gw_scenario_of_case(GwCase *test_case);

/* A snapshot. It shares the cases, so it is cheap, and it is safe to hand to another thread. */
GwScenario *gw_scenario_copy(const GwScenario *scenario);

void gw_scenario_free(GwScenario *scenario);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GwScenario, gw_scenario_free)

static inline int gw_scenario_count(const GwScenario *scenario)
{
    return (int)scenario->cases->len;
}

static inline GwCase *gw_scenario_case(const GwScenario *scenario, int index)
{
    return g_ptr_array_index(scenario->cases, index);
}

/* Appends an empty case and lends it, to be filled in. */
GwCase *gw_scenario_add_case(GwScenario *scenario, int size);

/* Lends a case that may be written to. */
GwCase *gw_scenario_writable_case(GwScenario *scenario, int index);

/* Notes do not count. */
gboolean gw_scenario_equal(const GwScenario *a, const GwScenario *b);

/* Fails with what the first unfinished case is missing. */
gboolean gw_scenario_check_finished(const GwScenario *scenario, GError **error);

/* What a whole scenario uses up of Gridwalk's limits. */
typedef struct {
    int cases;
    gint64 cells;
    gint64 pieces[GW_MAX_ROLES];
} GwUsage;

GwUsage gw_scenario_usage(const GwScenario *scenario);

/* Counts a case in (sign 1) or out (sign -1). */
void gw_usage_count(GwUsage *usage, const GwCase *test_case, int sign);

/* The sentence for the first limit that is passed; NULL if all hold. */
char *gw_usage_excess(const GwUsage *usage, const GwProblem *problem);
