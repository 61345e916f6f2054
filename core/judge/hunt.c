#include "core/judge/hunt.h"

#include "core/base/error.h"

enum { MOST_WORKERS = 4, TICK_MICROSECONDS = 15000 };

static const char earlier_kind[] = "earlier";

typedef struct Hunt Hunt;

typedef struct {
    Hunt *hunt;
    GThread *thread;
    GwCancel cancel;
    int number; /* of the input in hand */
} Worker;

struct Hunt {
    const GwCheck *check;
    const GwProgram *program;
    int n_earlier, n_planned; /* the planned ones are tried however long they take */
    gint64 started, deadline;
    Worker workers[MOST_WORKERS];

    GMutex lock; /* for all below, and each worker's number */
    GCond changed;
    int next, busy, done;
    int failed_at; /* G_MAXINT until one fails */
    GwReport *report;
    GError *error;
};

void gw_check_progress(const GwCheck *check, GwCheckProgress progress)
{
    if (check->on_progress != NULL)
        check->on_progress(progress, check->data);
}

gboolean gw_try_input(const GwProgram *program, const GwScenario *input, const GwCancel *cancel,
                      GwOutcome *outcome, GError **error)
{
    gw_outcome_clear(outcome);
    outcome->input = gw_scenario_copy(input);
    outcome->focus = -1;
    g_autoptr(GwTempFolder) folder = gw_temp_folder_new(program->folder, error);
    return folder != NULL && input->problem->runner->run(program, folder, cancel, outcome, error);
}

static GwScenario *make_input(const Hunt *hunt, int number, const char **kind_name)
{
    *kind_name = earlier_kind;
    if (number < hunt->n_earlier)
        return gw_scenario_copy(hunt->check->earlier->pdata[number]);
    const GwKind *kind = NULL;
    GwScenario *input =
        gw_trials_nth(hunt->check->problem, number - hunt->n_earlier, hunt->check->seed, &kind);
    *kind_name = kind->name;
    return input;
}

static void count_pass(GwReport *report, const char *kind, const GwOutcome *outcome)
{
    guint i = 0;
    while (i < report->passed->len && g_array_index(report->passed, GwTally, i).kind != kind)
        i++;
    if (i == report->passed->len)
        g_array_append_vals(report->passed, &(GwTally){kind, 0}, 1);
    g_array_index(report->passed, GwTally, i).inputs++;

    GwOutcome *most = &report->outcome;
    if (most->verdict != GW_VERDICT_ACCEPTED)
        return;
    most->cost = MAX(most->cost, outcome->cost);
    most->cpu_ms = MAX(most->cpu_ms, outcome->cpu_ms);
    most->memory_mib = MAX(most->memory_mib, outcome->memory_mib);
    most->is_partial |= outcome->is_partial;
}

static void stop_workers_past(Hunt *hunt, int number)
{
    hunt->failed_at = MIN(hunt->failed_at, number);
    for (int i = 0; i < MOST_WORKERS; i++)
        if (hunt->workers[i].number > number)
            gw_cancel_raise(&hunt->workers[i].cancel);
}

static void record(Hunt *hunt, const Worker *worker, const char *kind, GwOutcome *outcome, GError **error)
{
    hunt->done++;
    if (worker->number > hunt->failed_at)
        return;
    if (*error != NULL) {
        g_clear_error(&hunt->error);
        hunt->error = g_steal_pointer(error);
        stop_workers_past(hunt, -1);
    } else if (outcome->verdict != GW_VERDICT_ACCEPTED) {
        gw_outcome_move(&hunt->report->outcome, outcome);
        hunt->report->found_by = kind;
        stop_workers_past(hunt, worker->number);
    } else {
        count_pass(hunt->report, kind, outcome);
        if (hunt->check->only_earlier)
            gw_outcome_move(&hunt->report->outcome, outcome);
    }
}

static gpointer work(gpointer data)
{
    Worker *worker = data;
    Hunt *hunt = worker->hunt;
    g_mutex_lock(&hunt->lock);
    while (hunt->next < hunt->failed_at &&
           (hunt->next < hunt->n_planned || g_get_monotonic_time() < hunt->deadline)) {
        const int number = worker->number = hunt->next++;
        g_mutex_unlock(&hunt->lock);

        const char *kind = NULL;
        g_autoptr(GwScenario) input = make_input(hunt, number, &kind);
        g_auto(GwOutcome) outcome = {0};
        g_autoptr(GError) error = NULL;
        /* One time-out may be the machine's fault. */
        if (gw_try_input(hunt->program, input, &worker->cancel, &outcome, &error) &&
            outcome.verdict == GW_VERDICT_TIME_LIMIT)
            gw_try_input(hunt->program, input, &worker->cancel, &outcome, &error);

        g_mutex_lock(&hunt->lock);
        record(hunt, worker, kind, &outcome, &error);
    }
    hunt->busy--;
    g_cond_signal(&hunt->changed);
    g_mutex_unlock(&hunt->lock);
    return NULL;
}

static void oversee(Hunt *hunt)
{
    g_mutex_lock(&hunt->lock);
    while (hunt->busy > 0) {
        const gint64 now = g_get_monotonic_time();
        if (gw_cancelled(hunt->check->cancel))
            stop_workers_past(hunt, -1);
        const gint64 by_time =
            hunt->deadline > now ? 100 * (now - hunt->started) / (hunt->deadline - hunt->started) : 100;
        gw_check_progress(hunt->check,
                          (GwCheckProgress){GW_PHASE_TRYING, hunt->done,
                                            (int)MIN(by_time, 100 * hunt->done / hunt->n_planned)});
        g_cond_wait_until(&hunt->changed, &hunt->lock, now + TICK_MICROSECONDS);
    }
    g_mutex_unlock(&hunt->lock);
}

gboolean gw_hunt(const GwCheck *check, const GwProgram *program, int budget_ms, GwReport *report,
                 GError **error)
{
    const GwTrials *trials = check->problem->trials;
    const int n_workers = (int)MIN(g_get_num_processors(), MOST_WORKERS);
    Hunt hunt = {.check = check,
                 .program = program,
                 .started = g_get_monotonic_time(),
                 .busy = n_workers,
                 .failed_at = G_MAXINT,
                 .report = report};
    hunt.n_earlier = check->earlier != NULL ? (int)check->earlier->len : 0;
    hunt.n_planned = hunt.n_earlier + (check->only_earlier ? 0 : gw_trials_count(trials, trials->n_kinds));
    hunt.deadline = hunt.started + (check->only_earlier ? 0 : (gint64)budget_ms * 1000);
    g_mutex_init(&hunt.lock);
    g_cond_init(&hunt.changed);
    for (int i = 0; i < n_workers; i++) {
        hunt.workers[i].hunt = &hunt;
        hunt.workers[i].thread = g_thread_new("check", work, &hunt.workers[i]);
    }
    oversee(&hunt);
    for (int i = 0; i < n_workers; i++)
        g_thread_join(hunt.workers[i].thread);
    g_mutex_clear(&hunt.lock);
    g_cond_clear(&hunt.changed);

    if (hunt.error == NULL)
        return !gw_cancelled(check->cancel) || gw_fail_cancelled(error);
    g_propagate_error(error, hunt.error);
    return FALSE;
}
