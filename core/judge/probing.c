#include "core/judge/probing.h"

#include "core/model/contest.h"

/* Programs are asked again until so many runs with a wrong answer have held up. */
enum { AGREEMENTS_NEEDED = 2 };

/* Once a program has timed out so often, a probe gets only a few times what the slowest good one took. */
enum { FULL_TIME_OUTS = 2, PATIENCE = 4, EXTRA_PATIENCE_MS = 60 };

enum { RUNS_A_THREAD = 6, MOST_TERRAIN_A_RUN = 20000 };

typedef struct {
    GwScenario *input;
    GPtrArray *probes; /* one for each case */
    GwAttempt *attempt;
} Batch;

GwProber gw_prober(const GwCheck *check, GwProgram *program, const GwSweep *sweep, const GwAnswer *answer)
{
    GwProber self = {sweep, answer, check->cancel, gw_check_terms(check, program),
                     check->problem->contest.cases.max};
    self.terms.wants_answers = TRUE;
    if (sweep->test_case->tiles != NULL)
        self.cases_a_run =
            (int)CLAMP(MOST_TERRAIN_A_RUN / gw_case_cells(sweep->test_case), 1, self.cases_a_run);
    return self;
}

gboolean gw_prober_knows_all(const GwProber *self)
{
    return gw_piece_exists(self->sweep->piece) &&
           gw_piece_equal(self->answer->free_piece, self->sweep->piece);
}

int gw_prober_helping(const GwProber *self)
{
    return self->cases_a_run * RUNS_A_THREAD * gw_pool_size();
}

/* NULL if the contest would not set it. */
static GwCase *case_for(const GwSweep *sweep, GwPoint place)
{
    g_autoptr(GwCase) changed = gw_sweep_case_at(sweep, place);
    g_autoptr(GwScenario) alone = changed != NULL ? gw_scenario_of_case(changed) : NULL;
    return alone != NULL && gw_contest_allows(alone) ? g_steal_pointer(&changed) : NULL;
}

static Batch *batch_new(const GwProber *self)
{
    Batch *batch = g_new(Batch, 1);
    *batch = (Batch){gw_scenario_new(self->sweep->test_case->problem), g_ptr_array_new()};
    return batch;
}

static void batch_free(gpointer data)
{
    Batch *batch = data;
    g_clear_pointer(&batch->attempt, gw_attempt_call_off);
    gw_scenario_free(batch->input);
    g_ptr_array_unref(batch->probes);
    g_free(batch);
}

static void fill_in(const GwProber *self, GwProbe *probe, const GwAnswer *answer, GwVerdict verdict)
{
    static const char *const endings[] = {[GW_VERDICT_TIME_LIMIT] = "time-out",
                                          [GW_VERDICT_MEMORY_LIMIT] = "memory",
                                          [GW_VERDICT_OUTPUT_LIMIT] = "flood",
                                          [GW_VERDICT_RUNTIME_ERROR] = "crash"};
    self->sweep->test_case->problem->runner->fill_in_probe(answer, self->sweep->focus, probe);
    if (verdict > GW_VERDICT_WRONG_ANSWER) {
        probe->kind = GW_PROBE_UNANSWERED;
        g_strlcpy(probe->yours, endings[verdict], sizeof probe->yours);
    }
}

/* Backward from a wrong one, which so comes first and has nothing before it to blame. */
static gboolean holds_up_in_another_order(const GwProber *self, const Batch *batch, guint wrong)
{
    const guint count = batch->probes->len;
    g_autoptr(GwScenario) input = gw_scenario_new(batch->input->problem);
    for (guint i = 0; i < count; i++)
        g_ptr_array_add(input->cases, gw_case_ref(batch->input->cases->pdata[(wrong + count - i) % count]));
    g_auto(GwOutcome) outcome = {0};
    if (!gw_attempt(&self->terms, input, self->cancel, &outcome, NULL))
        return FALSE;
    for (guint i = 0; i < count; i++) {
        const GwProbe *before = batch->probes->pdata[(wrong + count - i) % count];
        GwProbe again = {before->place};
        fill_in(self, &again, outcome.answers->pdata[i], outcome.verdict);
        if (!g_str_equal(again.yours, before->yours))
            return FALSE;
    }
    return TRUE;
}

static void note_time(GwProber *self, const GwOutcome *outcome)
{
    if (outcome->verdict <= GW_VERDICT_WRONG_ANSWER)
        self->slowest_ms = MAX(self->slowest_ms, outcome->cpu_ms);
    if (outcome->verdict != GW_VERDICT_TIME_LIMIT || ++self->time_outs < FULL_TIME_OUTS)
        return;
    GwLimits *limits = &self->terms.limits;
    limits->cpu_ms = MIN(limits->cpu_ms, PATIENCE * self->slowest_ms + EXTRA_PATIENCE_MS);
    limits->wall_ms = MIN(limits->wall_ms, PATIENCE * limits->cpu_ms);
}

static gboolean take_batch(GwProber *self, Batch *batch, GError **error)
{
    g_auto(GwOutcome) outcome = {0};
    if (!gw_attempt_finish(g_steal_pointer(&batch->attempt), self->cancel, &outcome, error))
        return FALSE;
    int last_wrong = -1;
    for (guint i = 0; i < batch->probes->len; i++) {
        fill_in(self, batch->probes->pdata[i], outcome.answers->pdata[i], outcome.verdict);
        last_wrong = gw_probe_failed(batch->probes->pdata[i]) ? (int)i : last_wrong;
    }
    if (batch->probes->len == 1) {
        note_time(self, &outcome);
    } else if (outcome.verdict > GW_VERDICT_WRONG_ANSWER) {
        self->why_singly = _("It broke down on many cases at once, so it is asked one case a run.");
    } else if (outcome.is_miscounted) {
        self->fails_on_many = TRUE;
        self->why_singly = _(
            "Given many cases at once, it prints too few answers or too many, so it is asked one case a run.");
    } else if (last_wrong >= 0 && self->agreements < AGREEMENTS_NEEDED) {
        self->agreements++;
        if (!holds_up_in_another_order(self, batch, (guint)last_wrong))
            self->why_singly =
                _("It keeps something from one case to the next, so it is asked one case a run.");
    }
    return TRUE;
}

/* Takes probes from the front, and may end up with none. */
static Batch *start_batch(const GwProber *self, GwProbe **next, const GwProbe *end)
{
    Batch *batch = batch_new(self);
    for (; *next < end && (int)batch->probes->len < self->cases_a_run; ++*next) {
        GwCase *moved = case_for(self->sweep, (*next)->place);
        if (moved != NULL) {
            g_ptr_array_add(batch->input->cases, moved);
            g_ptr_array_add(batch->probes, *next);
        }
    }
    if (batch->probes->len > 0)
        batch->attempt = gw_attempt_start(&self->terms, batch->input);
    return batch;
}

gboolean gw_prober_ask(GwProber *self, GwProbe *probes, int count, GError **error)
{
    if (gw_prober_knows_all(self)) {
        for (int i = 0; i < count; i++)
            if (gw_region_holds(gw_case_open_region(self->sweep->test_case), probes[i].place))
                fill_in(self, &probes[i], self->answer, GW_VERDICT_ACCEPTED);
        return TRUE;
    }
    g_autoptr(GPtrArray) pending = g_ptr_array_new_with_free_func(batch_free);
    for (GwProbe *next = probes; (next < probes + count || pending->len > 0) && self->why_singly == NULL;) {
        while (next < probes + count && (int)pending->len <= gw_pool_size())
            g_ptr_array_add(pending, start_batch(self, &next, probes + count));
        Batch *oldest = pending->pdata[0];
        if (oldest->attempt != NULL && !take_batch(self, oldest, error))
            return FALSE;
        g_ptr_array_remove_index(pending, 0);
    }
    return TRUE;
}
