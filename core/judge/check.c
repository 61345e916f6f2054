#include "core/judge/check.h"

#include "core/base/error.h"
#include "core/judge/diagnose.h"
#include "core/judge/hunt.h"
#include "core/judge/shrink.h"
#include "core/run/languages.h"

enum { USUAL_BUDGET_MS = 5000, SLOW_LANGUAGE_BUDGET_MS = 15000 };

typedef struct {
    const GwCheck *check;
    GwProgram program; /* a borrowed copy, with limits of its own */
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

void gw_report_clear(GwReport *report)
{
    gw_outcome_clear(&report->outcome);
    g_clear_pointer(&report->commands, g_ptr_array_unref);
    g_clear_pointer(&report->passed, g_array_unref);
}

static GwShrinkAnswer fails_alike(const GwScenario *candidate, gpointer data)
{
    Shrinking *self = data;
    g_auto(GwOutcome) outcome = {0};
    gw_check_progress(self->check, (GwCheckProgress){GW_PHASE_SHRINKING, self->runs++, 100});
    if (g_get_monotonic_time() > self->deadline ||
        !gw_try_input(&self->program, candidate, self->check->cancel, &outcome, NULL))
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

static void shrink(const GwCheck *check, const GwProgram *program, int budget_ms, GwOutcome *failure)
{
    Shrinking self = {check, *program, failure, g_get_monotonic_time() + (gint64)budget_ms * 1000};
    /* An input shrunk to the very edge of the time limit would pass on the next try. */
    if (failure->verdict == GW_VERDICT_TIME_LIMIT)
        self.program.limits.cpu_ms += program->limits.cpu_ms / 2;
    gw_scenario_free(gw_shrink(failure->input, fails_alike, &self));
}

static gboolean judge(const GwCheck *check, GwProgram *program, GwReport *report, GError **error)
{
    GwLimits *limits = &program->limits;
    const gboolean is_slow_language = gw_language_allowance(program->language, 0) > 0;
    const int budget_ms = check->budget_ms > 0 ? check->budget_ms
                          : is_slow_language   ? SLOW_LANGUAGE_BUDGET_MS
                                               : USUAL_BUDGET_MS;
    if (check->extra_time)
        limits->cpu_ms = gw_language_allowance(program->language, limits->cpu_ms);
    if (limits->wall_ms == 0)
        limits->wall_ms = 3 * limits->cpu_ms + 1000;
    report->limits = *limits;

    if (!gw_hunt(check, program, budget_ms, report, error))
        return FALSE;
    if (report->outcome.verdict == GW_VERDICT_ACCEPTED || check->only_earlier)
        return TRUE;
    shrink(check, program, budget_ms, &report->outcome);
    if (report->outcome.verdict == GW_VERDICT_WRONG_ANSWER && check->problem->trials->n_mistakes > 0)
        report->mistake = gw_diagnose(check, program);
    return !gw_cancelled(check->cancel) || gw_fail_cancelled(error);
}

gboolean gw_check_run(const GwCheck *check, GwReport *report, GError **error)
{
    *report = (GwReport){
        .problem = check->problem,
        .limits = check->limits,
        .commands = g_ptr_array_new_with_free_func(g_free),
        .passed = g_array_new(FALSE, FALSE, sizeof(GwTally)),
    };
    g_auto(GwProgram) program = {&check->submission, check->cancel, check->limits,
                                 gw_temp_folder_new(NULL, error), .log = g_ptr_array_ref(report->commands)};
    gw_check_progress(check, (GwCheckProgress){GW_PHASE_BUILDING});
    if (program.folder == NULL || !check->problem->runner->build(&program, &report->outcome, error))
        return FALSE;
    report->language = program.language;
    return report->outcome.verdict == GW_VERDICT_COMPILE_ERROR || judge(check, &program, report, error);
}
