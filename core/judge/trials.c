#include "core/judge/trials.h"

#include "core/formats/formats.h"

static GwScenario *make(const GwProblem *problem, const GwKind *kind, int variant, guint32 seed)
{
    GwScenario *scenario = gw_scenario_new(problem);
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    kind->make(scenario, variant, random);
    return scenario;
}

GwScenario *gw_trials_make(const GwProblem *problem, const GwKind *kind, guint32 seed)
{
    return make(problem, kind, (int)(seed % (guint32)kind->variants), seed);
}

int gw_trials_count(const GwTrials *trials, int kinds)
{
    int count = 0;
    for (int i = 0; i < kinds; i++)
        count += trials->kinds[i].variants;
    return count;
}

GwScenario *gw_trials_nth(const GwProblem *problem, int number, guint32 seed, const GwKind **kind)
{
    const GwKind *const last = &problem->trials->kinds[problem->trials->n_kinds - 1];
    int variant = number;
    for (*kind = problem->trials->kinds; *kind != last && variant >= (*kind)->variants; ++*kind)
        variant -= (*kind)->variants;
    return make(problem, *kind, variant % (*kind)->variants, seed * 1000003U + (guint32)number);
}

void gw_trials_add_text(GwScenario *scenario, const char *text)
{
    const GwCatalog catalog = {&scenario->problem, 1};
    g_autoptr(GwScenario) read = gw_scenario_read_text(text, &catalog, scenario->problem, NULL);
    for (int i = 0; i < gw_scenario_count(read); i++)
        g_ptr_array_add(scenario->cases, gw_case_ref(gw_scenario_case(read, i)));
}
