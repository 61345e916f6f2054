#include "core/judge/check.h"

#include "core/base/error.h"
#include "core/judge/diagnose.h"
#include "core/judge/hunt.h"
#include "core/judge/shrink.h"

enum { USUAL_BUDGET_MS = 5000, SLOW_LANGUAGE_BUDGET_MS = 15000 };

typedef struct {
    const GwCheck *check;
    GwTerms terms;
    GwOutcome *failure;
    gint64 deadline;
    int runs;
} Shrinking;

GwCheck gw_check_defaults(const GwProblem *problem)
{
    return (GwCheck){.problem = problem,
                     .limits = {.cpu_ms = 1000, .memory_mib = 512, .output_mib = 16},
                     .extra_time = TRUE,
                     .seed = 1};
}

void gw_check_progress(const GwCheck *check, GwCheckProgress progress)
{
    if (check->on_progress != NULL)
        check->on_progress(progress, check->data);
}

void gw_report_clear(GwReport *report)
{
    gw_outcome_clear(&report->outcome);
    g_clear_pointer(&report->program, gw_program_unref);
    g_clear_pointer(&report->passed, g_array_unref);
}

static GwShrinkAnswer fails_alike(const GwScenario *candidate, gpointer data)
{
    Shrinking *self = data;
    g_auto(GwOutcome) outcome = {0};
    gw_check_progress(self->check, (GwCheckProgress){GW_PHASE_SHRINKING, self->runs++, 100});
    if (g_get_monotonic_time() > self->deadline ||
        !gw_attempt(&self->terms, candidate, self->check->cancel, &outcome, NULL))
        return GW_SHRINK_GIVE_UP;
    if (outcome.verdict != self->failure->verdict || outcome.code != self->failure->code)
        return GW_SHRINK_PASSES;
    if (outcome.verdict == GW_VERDICT_TIME_LIMIT) {
        /* The sentence should name the real limit, and not the stricter test. */
        g_free(outcome.detail);
        outcome.detail = g_steal_pointer(&self->failure->detail);
    }
    gw_outcome_move(self->failure, &outcome);
    return GW_SHRINK_STILL_FAILS;
}

static void shrink(const GwCheck *check, const GwTerms *terms, int budget_ms, GwOutcome *failure)
{
    Shrinking self = {check, *terms, failure, g_get_monotonic_time() + (gint64)budget_ms * 1000};
    /* An input shrunk to the very edge of the time limit would pass on the next try. */
    if (failure->verdict == GW_VERDICT_TIME_LIMIT)
        self.terms.limits.cpu_ms += terms->limits.cpu_ms / 2;
    gw_scenario_free(gw_shrink(failure->input, fails_alike, &self));
}

static GwUrgency urgency_of(const GwCheck *check)
{
    return check->only_earlier ? GW_URGENCY_BOARD : GW_URGENCY_CHECK;
}

static gboolean judge(const GwCheck *check, GwProgram *program, GwReport *report, GError **error)
{
    GwTerms terms = {program, program->limits, urgency_of(check)};
    GwLimits *limits = &terms.limits;
    const gboolean is_slow_language = gw_language_allowance(program->language, 0) > 0;
    const int budget_ms = check->budget_ms > 0 ? check->budget_ms
                          : is_slow_language   ? SLOW_LANGUAGE_BUDGET_MS
                                               : USUAL_BUDGET_MS;
    if (check->extra_time)
        limits->cpu_ms = gw_language_allowance(program->language, limits->cpu_ms);
    if (limits->wall_ms == 0)
        limits->wall_ms = 3 * limits->cpu_ms + 1000;
    report->limits = *limits;

    if (!gw_hunt(check, &terms, budget_ms, report, error))
        return FALSE;
    if (report->outcome.verdict == GW_VERDICT_ACCEPTED || check->only_earlier)
        return TRUE;
    shrink(check, &terms, budget_ms, &report->outcome);
    if (report->outcome.verdict == GW_VERDICT_WRONG_ANSWER && check->problem->trials->n_mistakes > 0)
        report->mistake = gw_diagnose(check, &terms);
    return !gw_cancelled(check->cancel) || gw_fail_cancelled(error);
}

GwProgram *gw_check_build(const GwCheck *check, const GwSubmission *submission, GError **error)
{
    const GwRunner *runner = check->problem->runner;
    gw_check_progress(check, (GwCheckProgress){GW_PHASE_BUILDING});
    g_autoptr(GwSnapshot) snapshot = gw_snapshot_take(submission, runner->partners, check->cancel, error);
    if (snapshot == NULL)
        return NULL;
    if (check->built != NULL && check->built->complaint == NULL &&
        g_str_equal(check->built->snapshot->digest, snapshot->digest))
        return gw_program_ref(check->built);
    return gw_program_build(snapshot, runner->build, check->limits, urgency_of(check), check->cancel, error);
}

gboolean gw_check_run(const GwCheck *check, GwProgram *program, GwReport *report, GError **error)
{
    *report = (GwReport){
        .problem = check->problem,
        .program = gw_program_ref(program),
        .limits = check->limits,
        .passed = g_array_new(FALSE, FALSE, sizeof(GwTally)),
    };
    if (program->complaint == NULL)
        return judge(check, program, report, error);
    gw_outcome_fail(&report->outcome, GW_VERDICT_COMPILE_ERROR, "%s", program->complaint);
    report->outcome.errors = g_strdup(program->compiler_output);
    return TRUE;
}
