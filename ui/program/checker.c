#include "ui/program/checker.h"

#include "core/base/error.h"
#include "core/judge/checking.h"
#include "core/judge/report.h"
#include "ui/work/job.h"

enum { MOST_FAILURES = 20 };

/* A check, or a retrial of the failures, with its own copy of everything that its thread reads. */
typedef struct {
    GwCheck check;
    GwProgram *program;
    GPtrArray *inputs;
    GwReport report;
    GwFailureState states[MOST_FAILURES];
    GMutex lock;
    GwCheckProgress progress;
} Checking;

struct _GwChecker {
    GObject parent;
    GwSolution *solution;
    GArray *failures;
    GCancellable *waiting; /* for the build; else NULL */
    GwJob *job, *retrial;
    Checking *checking; /* the job's */
    GwReport *report;   /* shared with the locator; may be NULL */
    GwLocator *locator;
    GError *error;
};

G_DEFINE_FINAL_TYPE(GwChecker, gw_checker, G_TYPE_OBJECT)

static guint changed_signal, showing_signal;

static GwFailure *failure_at(GwChecker *self, guint index)
{
    return &g_array_index(self->failures, GwFailure, index);
}

static void failure_clear(gpointer data)
{
    GwFailure *failure = data;
    gw_scenario_free(failure->input);
    g_free(failure->name);
}

static Checking *checking_new(GwChecker *self)
{
    Checking *checking = g_new(Checking, 1);
    *checking =
        (Checking){gw_solution_terms(self->solution), gw_program_ref(gw_solution_program(self->solution)),
                   g_ptr_array_new_with_free_func((GDestroyNotify)gw_scenario_free)};
    g_mutex_init(&checking->lock);
    for (guint i = 0; i < self->failures->len; i++)
        g_ptr_array_add(checking->inputs, gw_scenario_copy(failure_at(self, i)->input));
    return checking;
}

static void checking_free(gpointer data)
{
    Checking *checking = data;
    g_mutex_clear(&checking->lock);
    g_ptr_array_unref(checking->inputs);
    gw_report_clear(&checking->report);
    gw_program_unref(checking->program);
    g_free(checking);
}

static void retry_work(gpointer data, const GwCancel *cancel, GError **error)
{
    Checking *checking = data;
    const GwTerms terms = gw_check_terms(&checking->check, checking->program);
    for (guint i = 0; i < checking->inputs->len; i++) {
        g_auto(GwOutcome) outcome = {0};
        if (gw_attempt(&terms, checking->inputs->pdata[i], cancel, &outcome, NULL))
            checking->states[i] =
                outcome.verdict == GW_VERDICT_ACCEPTED ? GW_FAILURE_FIXED : GW_FAILURE_STANDS;
    }
}

static void retry_done(gpointer owner, gpointer data, const GError *error)
{
    GwChecker *self = owner;
    for (guint i = 0; i < self->failures->len; i++)
        failure_at(self, i)->state = ((const Checking *)data)->states[i];
    g_signal_emit(self, changed_signal, 0);
}

static gboolean has_a_program(GwChecker *self)
{
    return gw_solution_program(self->solution) != NULL &&
           gw_solution_program(self->solution)->complaint == NULL;
}

static void retry(GwChecker *self)
{
    static const GwJobKind kind = {retry_work, retry_done, checking_free};
    gw_job_abandon(self->retrial);
    if (has_a_program(self) && self->failures->len > 0)
        gw_job_start(&self->retrial, &kind, self, checking_new(self));
}

static void note_progress(GwCheckProgress progress, gpointer data)
{
    Checking *checking = data;
    g_mutex_lock(&checking->lock);
    progress.kinds_passed = MAX(progress.kinds_passed, checking->progress.kinds_passed);
    checking->progress = progress;
    g_mutex_unlock(&checking->lock);
}

static void check_work(gpointer data, const GwCancel *cancel, GError **error)
{
    Checking *checking = data;
    checking->check.cancel = cancel;
    checking->check.earlier = checking->inputs;
    checking->check.on_progress = note_progress;
    checking->check.data = checking;
    gw_check_run(&checking->check, checking->program, &checking->report, error);
}

static void remember_failure(GwChecker *self)
{
    const GwOutcome *outcome = &self->report->outcome;
    const GwFailure failure = {gw_scenario_copy(outcome->input), outcome->case_index, outcome->focus,
                               gw_report_title(self->report), GW_FAILURE_STANDS};
    for (guint i = self->failures->len; i-- > 0;)
        if (i == MOST_FAILURES - 1 || gw_scenario_equal(failure_at(self, i)->input, failure.input))
            g_array_remove_index(self->failures, i);
    g_array_prepend_val(self->failures, failure);
    /* It counts them as they were. */
    if (self->retrial != NULL)
        retry(self);
}

static void check_done(gpointer owner, gpointer data, const GError *error)
{
    GwChecker *self = owner;
    Checking *checking = data;
    if (error != NULL) {
        self->error = g_error_copy(error);
    } else {
        self->report = g_rc_box_dup(sizeof checking->report, &checking->report);
        checking->report = (GwReport){0};
    }
    if (self->report != NULL && self->report->outcome.input != NULL) {
        remember_failure(self);
        gw_checker_show_failure(self, 0);
        gw_locator_set_report(self->locator, self->report);
    }
    g_signal_emit(self, changed_signal, 0);
}

static void forget_check(GwChecker *self)
{
    gw_job_abandon(self->job);
    g_clear_pointer(&self->report, gw_shared_report_release);
    g_clear_error(&self->error);
    gw_locator_set_report(self->locator, NULL);
}

static void start_checking(GwChecker *self)
{
    static const GwJobKind kind = {check_work, check_done, checking_free};
    if (has_a_program(self))
        gw_job_start(&self->job, &kind, self, self->checking = checking_new(self));
}

static void program_changed(GwChecker *self)
{
    /* A check that an edit overtakes starts again, on the new program. */
    const gboolean was_checking = self->job != NULL;
    forget_check(self);
    for (guint i = 0; i < self->failures->len; i++)
        failure_at(self, i)->state = GW_FAILURE_UNTRIED;
    retry(self);
    if (was_checking)
        start_checking(self);
    g_signal_emit(self, changed_signal, 0);
}

static void build_ended(GObject *source, GAsyncResult *result, gpointer checker)
{
    g_autoptr(GError) cancelled = NULL;
    const gboolean is_built = g_task_propagate_boolean(G_TASK(result), &cancelled);
    if (cancelled != NULL)
        return;
    GwChecker *self = checker;
    g_clear_object(&self->waiting);
    if (is_built)
        start_checking(self);
    g_signal_emit(self, changed_signal, 0);
}

static void call_off(GwChecker *self)
{
    g_cancellable_cancel(self->waiting);
    g_clear_object(&self->waiting);
    forget_check(self);
}

void gw_checker_forget_failures(GwChecker *self)
{
    gw_job_abandon(self->retrial);
    g_array_set_size(self->failures, 0);
    g_signal_emit(self, changed_signal, 0);
}

void gw_checker_start(GwChecker *self)
{
    call_off(self);
    self->waiting = g_cancellable_new();
    gw_solution_run(self->solution, self->waiting, build_ended, self);
    g_signal_emit(self, changed_signal, 0);
}

void gw_checker_stop(GwChecker *self)
{
    gw_locator_stop(self->locator);
    if (!gw_checker_is_busy(self))
        return;
    call_off(self);
    if (gw_solution_program(self->solution) == NULL)
        gw_solution_stop(self->solution);
    gw_fail_cancelled(&self->error);
    g_signal_emit(self, changed_signal, 0);
}

gboolean gw_checker_is_busy(GwChecker *self)
{
    return self->waiting != NULL || self->job != NULL;
}

GwCheckProgress gw_checker_progress(GwChecker *self)
{
    if (self->job == NULL)
        return (GwCheckProgress){GW_PHASE_BUILDING};
    g_mutex_lock(&self->checking->lock);
    const GwCheckProgress progress = self->checking->progress;
    g_mutex_unlock(&self->checking->lock);
    return progress;
}

const GwReport *gw_checker_report(GwChecker *self)
{
    return self->report;
}

GwLocator *gw_checker_locator(GwChecker *self)
{
    return self->locator;
}

const GError *gw_checker_error(GwChecker *self)
{
    return self->error;
}

const GArray *gw_checker_failures(GwChecker *self)
{
    return self->failures;
}

/* Takes the scenario. */
static void show(GwChecker *self, GwScenario *scenario, const char *name, int case_index, int focus)
{
    g_autoptr(GwDocument) document = gw_document_new(scenario, name);
    gw_document_show_case(document, case_index);
    if (focus >= 0)
        gw_document_select(document, (GwPiece){scenario->problem->focus_role, focus});
    g_signal_emit(self, showing_signal, 0, document);
}

void gw_checker_show_failure(GwChecker *self, guint index)
{
    const GwFailure *failure = failure_at(self, index);
    show(self, gw_scenario_copy(failure->input), _("Counterexample"), failure->case_index, failure->focus);
}

void gw_checker_show_costliest(GwChecker *self)
{
    GwScenario *scenario = gw_scenario_new(self->report->problem);
    g_ptr_array_add(scenario->cases, gw_case_ref(self->report->costliest));
    show(self, scenario, _("The costliest case"), 0, -1);
}

const GwProof *gw_checker_proof(GwChecker *self)
{
    const GwWhere *where = gw_locator_where(self->locator);
    return where != NULL ? where->blame.proof : NULL;
}

void gw_checker_show_proof(GwChecker *self)
{
    const GwProof *proof = gw_checker_proof(self);
    show(self, gw_scenario_copy(proof->cases), _("Proof"), 0, proof->focus);
}

static void locator_changed(GwChecker *self)
{
    g_signal_emit(self, changed_signal, 0);
}

GwChecker *gw_checker_new(GwSolution *solution)
{
    GwChecker *self = g_object_new(GW_TYPE_CHECKER, NULL);
    self->solution = g_object_ref(solution);
    self->locator = gw_locator_new(solution);
    g_signal_connect_object(self->locator, "changed", G_CALLBACK(locator_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(solution, "built", G_CALLBACK(program_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(gw_solution_sources(solution), "items-changed",
                            G_CALLBACK(gw_checker_forget_failures), self, G_CONNECT_SWAPPED);
    return self;
}

static void gw_checker_finalize(GObject *object)
{
    GwChecker *self = GW_CHECKER(object);
    call_off(self);
    g_object_unref(self->locator);
    g_array_unref(self->failures);
    g_object_unref(self->solution);
    G_OBJECT_CLASS(gw_checker_parent_class)->finalize(object);
}

static void gw_checker_class_init(GwCheckerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = gw_checker_finalize;
    changed_signal = GW_SIGNAL_NEW(class, "changed", 0);
    showing_signal = GW_SIGNAL_NEW(class, "showing", 1, GW_TYPE_DOCUMENT);
}

static void gw_checker_init(GwChecker *self)
{
    self->failures = g_array_new(FALSE, FALSE, sizeof(GwFailure));
    g_array_set_clear_func(self->failures, failure_clear);
}
