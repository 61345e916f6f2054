#include "ui/document/solution.h"

#include "core/base/text.h"
#include "core/formats/judge-text.h"
#include "ui/document/job.h"

/* A check on its way, with its own copy of everything that its thread reads. */
typedef struct {
    GwCheck check;
    GwSubmission submission;
    GPtrArray *inputs;
    GwDocument *document;
    GwProgram *program;
    GwReport report;
    gint phase, runs, percent;
} Checking;

struct _GwSolution {
    GObject parent;
    GwSubmission submission;
    GwCheck terms;
    GwProgram *program;  /* the last that was built; it serves until the source or the limits change */
    GPtrArray *failures; /* of GwScenario, the newest first */
    GwJob *job;
    Checking *checking; /* the job's */
};

G_DEFINE_FINAL_TYPE(GwSolution, gw_solution, G_TYPE_OBJECT)

static guint changed_signal, finished_signal;

static GPtrArray *inputs_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)gw_scenario_free);
}

static void note_progress(GwCheckProgress progress, gpointer data)
{
    Checking *checking = data;
    g_atomic_int_set(&checking->phase, (int)progress.phase);
    g_atomic_int_set(&checking->runs, progress.runs);
    g_atomic_int_set(&checking->percent, progress.percent);
}

static void check_work(gpointer data, const GwCancel *cancel, GError **error)
{
    Checking *checking = data;
    g_autoptr(GwProgram) earlier = checking->program;
    checking->check.cancel = cancel;
    checking->check.built = earlier;
    checking->program = gw_check_build(&checking->check, &checking->submission, error);
    if (checking->program != NULL)
        gw_check_run(&checking->check, checking->program, &checking->report, error);
}

static void remember_failure(GwSolution *self, const GwScenario *input)
{
    guint index = 0;
    if (g_ptr_array_find_with_equal_func(self->failures, input, (GEqualFunc)gw_scenario_equal, &index))
        g_ptr_array_remove_index(self->failures, index);
    g_ptr_array_insert(self->failures, 0, gw_scenario_copy(input));
}

static void check_done(gpointer owner, gpointer data, const GError *error)
{
    GwSolution *self = owner;
    Checking *checking = data;
    if (memcmp(&self->terms.limits, &checking->check.limits, sizeof(GwLimits)) == 0)
        self->program = g_steal_pointer(&checking->program);
    if (error == NULL && checking->document == NULL && checking->report.outcome.input != NULL)
        remember_failure(self, checking->report.outcome.input);
    const GwFinding finding = {&checking->submission, error, error == NULL ? &checking->report : NULL,
                               checking->document,
                               checking->document != NULL ? checking->inputs->pdata[0] : NULL};
    g_signal_emit(self, changed_signal, 0);
    g_signal_emit(self, finished_signal, 0, &finding);
}

static void checking_free(gpointer data)
{
    Checking *checking = data;
    gw_submission_clear(&checking->submission);
    g_ptr_array_unref(checking->inputs);
    g_clear_object(&checking->document);
    g_clear_pointer(&checking->program, gw_program_unref);
    gw_report_clear(&checking->report);
    g_free(checking);
}

/* Takes the inputs. */
static void start(GwSolution *self, GPtrArray *inputs, GwDocument *document)
{
    static const GwJobKind kind = {check_work, check_done, checking_free};
    Checking *checking = self->checking = g_new(Checking, 1);
    *checking = (Checking){self->terms, gw_submission_copy(&self->submission), inputs,
                           document != NULL ? g_object_ref(document) : NULL, g_steal_pointer(&self->program)};
    checking->check.earlier = inputs;
    checking->check.only_earlier = document != NULL;
    checking->check.on_progress = note_progress;
    checking->check.data = checking;
    gw_job_start(&self->job, &kind, self, checking);
    g_signal_emit(self, changed_signal, 0);
}

void gw_solution_check(GwSolution *self)
{
    if (!gw_solution_can_start(self))
        return;
    GPtrArray *inputs = inputs_new();
    for (guint i = 0; i < self->failures->len; i++)
        g_ptr_array_add(inputs, gw_scenario_copy(self->failures->pdata[i]));
    start(self, inputs, NULL);
}

void gw_solution_run_on(GwSolution *self, GwDocument *document)
{
    g_autofree char *losses = gw_judge_text_losses(gw_document_scenario(document));
    if (losses != NULL) {
        g_autofree char *sentence =
            g_strdup_printf(_("A program gets judge text, which cannot hold this. %s"), losses);
        gw_document_notify(document, sentence, FALSE);
    } else if (gw_solution_can_start(self)) {
        GPtrArray *inputs = inputs_new();
        g_ptr_array_add(inputs, gw_scenario_copy(gw_document_scenario(document)));
        start(self, inputs, document);
    }
}

void gw_solution_stop(GwSolution *self)
{
    gw_job_cancel(self->job);
}

gboolean gw_solution_is_busy(GwSolution *self)
{
    return self->job != NULL;
}

gboolean gw_solution_can_start(GwSolution *self)
{
    return self->job == NULL && (self->submission.sources != NULL || self->submission.command != NULL);
}

GwCheckProgress gw_solution_progress(GwSolution *self)
{
    g_return_val_if_fail(self->job != NULL, (GwCheckProgress){0});
    Checking *checking = self->checking;
    return (GwCheckProgress){(GwPhase)g_atomic_int_get(&checking->phase), g_atomic_int_get(&checking->runs),
                             g_atomic_int_get(&checking->percent)};
}

GwCheck gw_solution_terms(GwSolution *self)
{
    return self->terms;
}

void gw_solution_set_terms(GwSolution *self, GwCheck terms)
{
    if (memcmp(&self->terms.limits, &terms.limits, sizeof terms.limits) != 0)
        g_clear_pointer(&self->program, gw_program_unref);
    self->terms = terms;
    self->terms.files =
        (GwFileNames){g_intern_string(terms.files.input), g_intern_string(terms.files.output)};
}

const GwSubmission *gw_solution_submission(GwSolution *self)
{
    return &self->submission;
}

void gw_solution_set_submission(GwSolution *self, const GwSubmission *submission)
{
    if (self->job != NULL)
        return;
    const GwSubmission copy = gw_submission_copy(submission);
    gw_submission_clear(&self->submission);
    self->submission = copy;
    g_signal_emit(self, changed_signal, 0);
}

GwSolution *gw_solution_new(const GwProblem *problem)
{
    GwSolution *self = g_object_new(GW_TYPE_SOLUTION, NULL);
    self->terms = gw_check_defaults(problem);
    return self;
}

static void gw_solution_finalize(GObject *object)
{
    GwSolution *self = GW_SOLUTION(object);
    gw_submission_clear(&self->submission);
    g_clear_pointer(&self->program, gw_program_unref);
    g_ptr_array_unref(self->failures);
    G_OBJECT_CLASS(gw_solution_parent_class)->finalize(object);
}

static void gw_solution_class_init(GwSolutionClass *class)
{
    G_OBJECT_CLASS(class)->finalize = gw_solution_finalize;
    changed_signal =
        g_signal_new("changed", GW_TYPE_SOLUTION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    finished_signal = g_signal_new("finished", GW_TYPE_SOLUTION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void gw_solution_init(GwSolution *self)
{
    self->failures = inputs_new();
}
