#include "core/judge/shrink.h"

#include "core/judge/smaller-inputs.h"
#include "core/model/contest.h"

/* A slow program is first tried against this part of its time, since every failure takes all that it is
 * given. */
enum { QUICK_PART = 8, MOST_CASES_CONFIRMED = 2 };

typedef struct {
    const GwCheck *check;
    GwTerms terms, quick_terms;
    GwOutcome *failure;
    gint64 deadline;
    int runs, most_runs;
    gboolean is_confirmed; /* the failure is one on these terms */
    GPtrArray *suspects;   /* of GwScenario, ever smaller, which are all too slow for the quick terms */
} Shrinking;

static gboolean is_out_of_time(const Shrinking *self)
{
    return g_get_monotonic_time() > self->deadline || (self->most_runs > 0 && self->runs >= self->most_runs);
}

static GwTryAnswer try_on(Shrinking *self, const GwTerms *terms, const GwScenario *candidate,
                          GwOutcome *outcome)
{
    gw_check_progress(self->check, (GwCheckProgress){GW_PHASE_SHRINKING, self->runs++, 100});
    if (!gw_attempt(terms, candidate, self->check->cancel, outcome, NULL))
        return GW_TRY_GIVE_UP;
    return outcome->verdict == self->failure->verdict && outcome->code == self->failure->code
               ? GW_TRY_STILL_FAILS
               : GW_TRY_PASSES;
}

/* If it fails alike, it becomes the failure. */
static GwTryAnswer confirm(Shrinking *self, const GwScenario *candidate)
{
    g_auto(GwOutcome) outcome = {0};
    const GwTryAnswer answer = try_on(self, &self->terms, candidate, &outcome);
    if (answer != GW_TRY_STILL_FAILS)
        return answer;
    if (outcome.verdict == GW_VERDICT_TIME_LIMIT) {
        /* The sentence should name the real limit, and not the stricter test. */
        g_free(outcome.detail);
        outcome.detail = g_steal_pointer(&self->failure->detail);
    }
    gw_outcome_move(self->failure, &outcome);
    self->is_confirmed = TRUE;
    return answer;
}

static GwTryAnswer fails_alike(const GwScenario *candidate, gpointer self)
{
    return is_out_of_time(self) ? GW_TRY_GIVE_UP : confirm(self, candidate);
}

static GwTryAnswer seems_slow(const GwScenario *candidate, gpointer data)
{
    Shrinking *self = data;
    g_auto(GwOutcome) outcome = {0};
    const GwTryAnswer answer =
        is_out_of_time(self) ? GW_TRY_GIVE_UP : try_on(self, &self->quick_terms, candidate, &outcome);
    if (answer == GW_TRY_STILL_FAILS)
        g_ptr_array_add(self->suspects, gw_scenario_copy(candidate));
    return answer;
}

/* Most mistakes need no other case, and then one run saves halving hundreds of them. */
static void try_blamed_case_alone(Shrinking *self)
{
    const GwScenario *whole = self->failure->input;
    const int index = self->failure->case_index;
    if (gw_scenario_count(whole) == 1 || index < 0 || index >= gw_scenario_count(whole))
        return;
    g_autoptr(GwScenario) alone = gw_scenario_of_case(gw_scenario_case(whole, index));
    if (gw_contest_allows(alone))
        fails_alike(alone, self);
}

static void try_each_case_alone(Shrinking *self)
{
    g_autoptr(GwScenario) whole = gw_scenario_copy(self->failure->input);
    for (int i = 0, tried = 0; gw_scenario_count(whole) > 1 && i < gw_scenario_count(whole) &&
                               tried < MOST_CASES_CONFIRMED && !is_out_of_time(self);
         i++) {
        g_autoptr(GwScenario) alone = gw_scenario_of_case(gw_scenario_case(whole, i));
        if (seems_slow(alone, self) != GW_TRY_STILL_FAILS)
            continue;
        tried++;
        if (confirm(self, alone) != GW_TRY_PASSES)
            break;
    }
    g_ptr_array_set_size(self->suspects, 0);
}

/* Of the suspects, those that are really too slow come first. */
static void confirm_the_smallest(Shrinking *self)
{
    for (guint low = 0, high = self->suspects->len; low < high;) {
        const guint middle = low + (high - low) / 2;
        const GwTryAnswer answer = confirm(self, self->suspects->pdata[middle]);
        if (answer == GW_TRY_GIVE_UP)
            return;
        if (answer == GW_TRY_STILL_FAILS)
            low = middle + 1;
        else
            high = middle;
    }
}

static void shrink_slow_input(Shrinking *self)
{
    try_each_case_alone(self);
    gw_scenario_free(gw_try_smaller_inputs(self->failure->input, seems_slow, self));
    confirm_the_smallest(self);
}

/* The first input that is too slow may be only just so, and pass when the user tries it. */
static gboolean find_slower_input(Shrinking *self)
{
    const GwTrials *trials = self->check->problem->trials;
    if (confirm(self, self->failure->input) != GW_TRY_PASSES)
        return FALSE;
    const GwKind *kind = NULL;
    g_autoptr(GwScenario) slowest = gw_trials_nth(
        self->check->problem, gw_trials_count(trials, trials->n_kinds - 2), self->check->seed, &kind);
    return confirm(self, slowest) == GW_TRY_STILL_FAILS;
}

void gw_shrink(const GwCheck *check, const GwTerms *terms, GwEffort effort, GwOutcome *failure)
{
    g_autoptr(GPtrArray) suspects = g_ptr_array_new_with_free_func((GDestroyNotify)gw_scenario_free);
    Shrinking self = {check,
                      *terms,
                      *terms,
                      failure,
                      .deadline = g_get_monotonic_time() + (gint64)effort.shrinking_ms * 1000,
                      .most_runs =
                          failure->verdict == GW_VERDICT_TIME_LIMIT ? effort.slow_tries : effort.tries,
                      .suspects = suspects};
    if (failure->verdict != GW_VERDICT_TIME_LIMIT) {
        try_blamed_case_alone(&self);
        gw_scenario_free(gw_try_smaller_inputs(failure->input, fails_alike, &self));
        return;
    }
    /* An input shrunk to the very edge of the time limit would pass on the next try, since a neighbour's load
     * can double a time. */
    self.terms.limits.cpu_ms *= 2;
    self.quick_terms.limits.cpu_ms /= QUICK_PART;
    self.quick_terms.limits.wall_ms /= QUICK_PART;
    shrink_slow_input(&self);
    if (!self.is_confirmed && self.most_runs == 0 && find_slower_input(&self))
        shrink_slow_input(&self);
}
