#include "core/judge/attempt.h"

#include "core/base/error.h"
#include "core/build/machine.h"

struct GwAttempt {
    GwTerms terms;
    GwScenario *input;
    GwTask *task;
    GwOutcome outcome;
    GError *error;
};

static gboolean run_once(GwAttempt *self, const GwCancel *cancel)
{
    gw_outcome_clear(&self->outcome);
    self->outcome.input = gw_scenario_copy(self->input);
    self->outcome.focus = -1;
    if (self->terms.wants_answers)
        self->outcome.answers = g_ptr_array_new_with_free_func((GDestroyNotify)gw_answer_unref);
    g_autoptr(GwTempFolder) folder = gw_temp_folder_new(self->terms.program->folder, &self->error);
    const GwRunPlace place = {self->terms.program, self->terms.limits, folder, cancel, self->terms.files};
    return folder != NULL && self->input->problem->runner->run(&place, &self->outcome, &self->error);
}

static void run(gpointer data, const GwCancel *cancel)
{
    GwAttempt *self = data;
    if (run_once(self, cancel) && self->outcome.verdict == GW_VERDICT_TIME_LIMIT &&
        self->terms.forgives_a_time_out)
        run_once(self, cancel);
}

GwAttempt *gw_attempt_start(const GwTerms *terms, const GwScenario *input)
{
    GwAttempt *self = g_new(GwAttempt, 1);
    *self = (GwAttempt){*terms, gw_scenario_copy(input)};
    gw_program_ref(terms->program);
    self->task = gw_pool_submit(terms->urgency, run, self);
    return self;
}

void gw_attempt_cancel(GwAttempt *attempt)
{
    gw_task_cancel(attempt->task);
}

gboolean gw_attempt_finish(GwAttempt *attempt, const GwCancel *cancel, GwOutcome *outcome, GError **error)
{
    g_autofree GwAttempt *self = attempt;
    if (!gw_task_finish(self->task, cancel) && self->error == NULL)
        gw_fail_cancelled(&self->error);
    if (self->error == NULL && self->outcome.verdict == GW_VERDICT_ACCEPTED)
        gw_machine_note_success(self->terms.program);
    else if (self->error == NULL)
        gw_machine_check(self->terms.program, cancel, &self->error);
    gw_outcome_move(outcome, &self->outcome);
    gw_scenario_free(self->input);
    gw_program_unref(self->terms.program);
    if (self->error == NULL)
        return TRUE;
    g_propagate_error(error, self->error);
    return FALSE;
}

void gw_attempt_call_off(GwAttempt *attempt)
{
    g_auto(GwOutcome) unwanted = {0};
    gw_attempt_finish(attempt, &(GwCancel){TRUE}, &unwanted, NULL);
}
