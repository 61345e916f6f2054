/* The pool is kept a few inputs ahead, and their outcomes are taken in order. So no thread shares anything.
 */
#include "core/judge/hunt.h"

typedef struct {
    GwAttempt *attempt;
    const char *kind;
} Pending;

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

gboolean gw_hunt(const GwCheck *check, const GwTerms *terms, int budget_ms, GwReport *report, GError **error)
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
