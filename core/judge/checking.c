#include "core/judge/checking.h"

#include "core/judge/diagnose.h"
#include "core/judge/habits.h"
#include "core/judge/sanitize.h"
#include "core/judge/shrink.h"
#include "core/model/contest.h"

enum { USUAL_BUDGET_MS = 5000, SLOW_LANGUAGE_BUDGET_MS = 15000, DIAGNOSIS_RUNS = 30 };

typedef struct {
    GwAttempt *attempt;
    const char *kind;
} Pending;

/* The pool is kept a few inputs ahead, and their outcomes are taken in order. So threads share nothing. */
typedef struct {
    const GwCheck *check;
    GwTerms terms;
    int n_earlier, n_planned; /* the planned ones are tried however long they take */
    gint64 started, deadline;
    int sent, done;
    GArray *pending; /* of Pending, the oldest first */
} Hunt;

static void send_next(Hunt *hunt)
{
    const int number = hunt->sent++;
    const GwKind *kind = NULL;
    g_autoptr(GwScenario) input =
        number < hunt->n_earlier
            ? gw_scenario_copy(hunt->check->earlier->pdata[number])
            : gw_trials_nth(hunt->check->problem, number - hunt->n_earlier, hunt->check->seed, &kind);
    const Pending pending = {gw_attempt_start(&hunt->terms, input),
                             kind != NULL ? kind->name : GW_KIND_EARLIER};
    g_array_append_val(hunt->pending, pending);
}

static gboolean is_wanted(const Hunt *hunt, int number)
{
    return number < hunt->n_planned || g_get_monotonic_time() < hunt->deadline;
}

static gboolean take_oldest(Hunt *hunt, GwReport *report, GError **error)
{
    const Pending oldest = g_array_index(hunt->pending, Pending, 0);
    g_array_remove_index(hunt->pending, 0);
    g_auto(GwOutcome) outcome = {0};
    if (!gw_attempt_finish(oldest.attempt, hunt->check->cancel, &outcome, error))
        return FALSE;
    hunt->done++;
    gw_report_note_run(report, oldest.kind, &outcome);
    if (outcome.verdict != GW_VERDICT_ACCEPTED)
        report->found_by = oldest.kind;
    if (outcome.verdict != GW_VERDICT_ACCEPTED || hunt->check->only_earlier)
        gw_outcome_move(&report->outcome, &outcome);
    return TRUE;
}

static void call_off(GArray *pending)
{
    for (guint i = pending->len; i-- > 0;)
        gw_attempt_cancel(g_array_index(pending, Pending, i).attempt);
    for (guint i = 0; i < pending->len; i++)
        gw_attempt_call_off(g_array_index(pending, Pending, i).attempt);
}

static void show_progress(const Hunt *hunt)
{
    const gint64 now = g_get_monotonic_time();
    const gint64 by_time =
        hunt->deadline > now ? 100 * (now - hunt->started) / MAX(hunt->deadline - hunt->started, 1) : 100;
    const GwTrials *trials = hunt->check->problem->trials;
    int kinds = 0;
    while (kinds < trials->n_kinds && gw_trials_count(trials, kinds + 1) <= hunt->done - hunt->n_earlier)
        kinds++;
    gw_check_progress(
        hunt->check, (GwCheckProgress){GW_PHASE_TRYING, hunt->done,
                                       (int)MIN(by_time, 100 * hunt->done / MAX(hunt->n_planned, 1)), kinds});
}

/* Of several inputs that fail, the earliest is reported. */
static gboolean hunt_for_failure(const GwCheck *check, const GwTerms *terms, int budget_ms, GwReport *report,
                                 GError **error)
{
    const GwTrials *trials = check->problem->trials;
    g_autoptr(GArray) pending = g_array_new(FALSE, FALSE, sizeof(Pending));
    Hunt hunt = {check, *terms, .started = g_get_monotonic_time(), .pending = pending};
    hunt.terms.forgives_a_time_out = TRUE;
    hunt.n_earlier = check->earlier != NULL ? (int)check->earlier->len : 0;
    hunt.n_planned = hunt.n_earlier + (check->only_earlier ? 0 : gw_trials_count(trials, trials->n_kinds));
    hunt.deadline = hunt.started + (check->only_earlier ? 0 : (gint64)budget_ms * 1000);

    gboolean judged = TRUE;
    while (judged && report->outcome.verdict == GW_VERDICT_ACCEPTED && is_wanted(&hunt, hunt.done)) {
        show_progress(&hunt);
        while (pending->len == 0 || ((int)pending->len < 2 * gw_pool_size() && is_wanted(&hunt, hunt.sent)))
            send_next(&hunt);
        judged = take_oldest(&hunt, report, error);
    }
    call_off(pending);
    return judged;
}

gboolean gw_report_begin(GwReport *report, const GwCheck *check, const GwTerms *terms)
{
    GwProgram *program = terms->program;
    *report = (GwReport){
        .problem = check->problem,
        .program = gw_program_ref(program),
        .limits = program->complaint == NULL ? terms->limits : program->limits,
        .passed = g_array_new(FALSE, FALSE, sizeof(GwTally)),
        .warnings = g_ptr_array_new_with_free_func(g_free),
        .marks = gw_marks_new(),
    };
    if (program->remark != NULL)
        gw_report_warn(report, GW_NO_LINE, program->remark);
    if (program->complaint != NULL) {
        gw_outcome_fail(&report->outcome, GW_VERDICT_COMPILE_ERROR, "%s", program->complaint);
        report->outcome.errors = g_strdup(program->compiler_output);
        if (program->advice != NULL)
            gw_report_advise(report, program->advised_line, program->advice);
        gw_blame_habits(check, terms, report);
    }
    if (program->compiler_output != NULL)
        gw_marks_add_compilers(report->marks, program->snapshot, program->compiler_output);
    return program->complaint == NULL;
}

void gw_report_explain(GwReport *report, const GwCheck *check, const GwTerms *terms)
{
    const GwOutcome *outcome = &report->outcome;
    if (outcome->is_misshapen)
        gw_report_warn(report, GW_NO_LINE, _(check->problem->runner->lines));
    if (outcome->verdict == GW_VERDICT_ACCEPTED)
        return;
    if (!gw_contest_allows(outcome->input))
        gw_report_warn(report, GW_NO_LINE,
                       _("This input is beyond the contest’s limits, so a judge would not ask it."));
    gw_blame_habits(check, terms, report);
    if (outcome->errors != NULL &&
        (outcome->verdict == GW_VERDICT_RUNTIME_ERROR || outcome->verdict == GW_VERDICT_MEMORY_LIMIT))
        gw_marks_add_traceback(report->marks, terms->program->snapshot, outcome->errors);
}

gboolean gw_report_conclude(GwReport *report, const GwCheck *check, const GwTerms *terms, GwEffort effort,
                            GError **error)
{
    gw_report_explain(report, check, terms);
    if (report->outcome.verdict != GW_VERDICT_ACCEPTED && report->outcome.input != NULL &&
        effort.shrinking_ms > 0) {
        gw_shrink(check, terms, effort, &report->outcome);
        report->mistake = gw_diagnose(check, terms, effort, &report->outcome);
    }
    gw_sanitize(check, terms, effort.is_awaited, report);
    return !gw_cancelled(check->cancel) || gw_fail_cancelled(error);
}

gboolean gw_check_run(const GwCheck *check, GwProgram *program, GwReport *report, GError **error)
{
    const GwTerms terms = gw_check_terms(check, program);
    const gboolean is_slow_language = gw_language_allowance(program->language, 0) > 0;
    const int budget_ms = check->budget_ms > 0 ? check->budget_ms
                          : is_slow_language   ? SLOW_LANGUAGE_BUDGET_MS
                                               : USUAL_BUDGET_MS;
    const GwEffort effort = {.shrinking_ms = check->only_earlier ? 0 : budget_ms,
                             .diagnosis_runs = DIAGNOSIS_RUNS,
                             .is_awaited = TRUE};
    return !gw_report_begin(report, check, &terms) ||
           (hunt_for_failure(check, &terms, budget_ms, report, error) &&
            gw_report_conclude(report, check, &terms, effort, error));
}
