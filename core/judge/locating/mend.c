#include "core/judge/locating/mend.h"

#include "core/judge/locating/mender.h"
#include "core/judge/locating/rebuilding.h"

/* The effort is counted. The budgets of CPU time only matter where single runs are slow. */
enum { MOST_TRIES = 1600, BUDGET_MS = 5000, HEAVY_TRIES = 200, HEAVY_BUDGET_MS = 2500, HEAVY_WEIGHT = 5000 };
/* If a program never ends, neither do most of its tweaks, and each takes all that it is given. */
enum { ENDLESS_TRIES = 900 };
enum { MOST_RETRIES = 40, PATIENCE_OF_A_RETRY = 10, BUDGET_OF_RETRIES_MS = 500 };
enum { BUILDS_BESIDE_A_MENDER = 3, BUILDS_WITH_NO_MENDER = 30, MOST_CONFIRMATIONS = 3 };
/* Kotlin takes seconds over each build, so none is started after so long. */
enum { BUILDING_SECONDS = 12 };

/* Of each larger kind, so many inputs join the small ones, if they are light. */
enum { SAMPLES_OF_A_KIND = 4, HEAVIEST_SAMPLE = 4000 };

/* A tweak counts as so much likelier on a suspect line. */
enum { HEAD_START = 12, MOST_IN_FIRST_ROUND = 300 };

typedef struct {
    GwBench bench;
    const GArray *suspects;
    gint64 weight;    /* of the failing input */
    GPtrArray *tries; /* the likeliest first */
} Search;

static gboolean is_suspect(const Search *self, const GwTry *try)
{
    const GwSourceLine line = {self->bench.source, try->tweak->line};
    return self->suspects != NULL && gw_source_lines_find(self->suspects, line) < self->suspects->len;
}

static int rank_of(const Search *self, const GwTry *try)
{
    return try->tweak->doubt - (is_suspect(self, try) ? HEAD_START : 0);
}

static int compare_ranks(gconstpointer a, gconstpointer b, gpointer self)
{
    return rank_of(self, a) - rank_of(self, b);
}

/* So many of the likeliest in a state. */
static GPtrArray *choose(const Search *self, GwTryState state, guint most)
{
    GPtrArray *chosen = g_ptr_array_new();
    for (guint i = 0; i < self->tries->len && chosen->len < most; i++) {
        GwTry *try = self->tries->pdata[i];
        if (try->state == state)
            g_ptr_array_add(chosen, try);
    }
    return chosen;
}

/* May be NULL. */
static GwTry *best_so_far(const Search *self)
{
    g_autoptr(GPtrArray) passed = choose(self, GW_TRY_PASSED, 1);
    return passed->len > 0 ? passed->pdata[0] : NULL;
}

static void try_quickly(const Search *self, GwTryState state, guint most)
{
    g_autoptr(GPtrArray) chosen = choose(self, state, most);
    for (guint i = 0; i < chosen->len; i++)
        ((GwTry *)chosen->pdata[i])->state = GW_TRY_WAITING;
    gw_mender_try(&self->bench, chosen);
}

static void try_by_building(const Search *self, GwTry *try, const GPtrArray *inputs)
{
    const GwBench *bench = &self->bench;
    const GwSourceLine line = {bench->source, try->tweak->line};
    try->state = gw_passes_when_rebuilt(bench->check, bench->program, line, try->tweak->text, inputs)
                     ? GW_TRY_PASSED
                     : GW_TRY_FAILED;
}

/* A mender runs a program in its own way, so what it passes may still fail as a judge would build it. */
static void confirm_the_best(const Search *self)
{
    const GPtrArray *all = self->bench.inputs;
    g_autoptr(GPtrArray) inputs = g_ptr_array_new();
    g_ptr_array_add(inputs, all->pdata[0]);
    g_ptr_array_add(inputs, all->pdata[all->len - 1]);
    GwTry *best = NULL;
    for (int i = 0; (best = best_so_far(self)) != NULL; i++) {
        best->state = GW_TRY_FAILED;
        if (i < MOST_CONFIRMATIONS)
            try_by_building(self, best, inputs);
        if (best->state == GW_TRY_PASSED)
            return;
    }
}

static void use_the_mender(Search *self, GwVerdict verdict)
{
    try_quickly(self, GW_TRY_WAITING, MOST_IN_FIRST_ROUND);
    if (best_so_far(self) == NULL)
        try_quickly(self, GW_TRY_WAITING, G_MAXUINT);
    /* A program that never ends, or crashes at once, does not show how long it needs. */
    self->bench.patience = PATIENCE_OF_A_RETRY;
    self->bench.budget_ms = BUDGET_OF_RETRIES_MS;
    if (best_so_far(self) == NULL && verdict != GW_VERDICT_WRONG_ANSWER && self->weight <= HEAVY_WEIGHT)
        try_quickly(self, GW_TRY_OVERRAN, MOST_RETRIES);
    confirm_the_best(self);
}

/* Most of these change an array's size, which is not at fault if it has room for the whole input. */
static gboolean is_worth_a_build(const Search *self, const GwTry *try)
{
    return try->tweak->doubt <= GW_DOUBT_COMMON + 4 &&
           g_ascii_strtoll(try->tweak->splices[0].text, NULL, 10) <= self->weight;
}

static void search(Search *self, GwVerdict verdict)
{
    const gboolean has_mender = self->bench.program->language->mend != NULL;
    if (has_mender)
        use_the_mender(self, verdict);
    int builds = has_mender ? BUILDS_BESIDE_A_MENDER : BUILDS_WITH_NO_MENDER;
    /* Then nearly every one would also run until its time is up. */
    if (verdict == GW_VERDICT_TIME_LIMIT)
        builds = self->weight > HEAVY_WEIGHT ? 0 : builds / 3;
    g_autoptr(GPtrArray) rest = choose(self, has_mender ? GW_TRY_NEEDS_BUILD : GW_TRY_WAITING, G_MAXUINT);
    const gint64 deadline = g_get_monotonic_time() + BUILDING_SECONDS * G_TIME_SPAN_SECOND;
    for (guint i = 0; i < rest->len && builds > 0 && g_get_monotonic_time() < deadline &&
                      best_so_far(self) == NULL && !gw_cancelled(self->bench.check->cancel);
         i++) {
        if (has_mender && !is_worth_a_build(self, rest->pdata[i]))
            continue;
        try_by_building(self, rest->pdata[i], self->bench.inputs);
        builds--;
    }
}

static GPtrArray *make_inputs(const GwCheck *check, const GwScenario *failing)
{
    const GwTrials *trials = check->problem->trials;
    GPtrArray *inputs = g_ptr_array_new_with_free_func((GDestroyNotify)gw_scenario_free);
    g_ptr_array_add(inputs, gw_scenario_copy(failing));
    for (int kind = 0; kind < trials->n_kinds; kind++) {
        const int variants = trials->kinds[kind].variants;
        for (int i = 0; i < (kind < GW_SMALL_KINDS ? variants : MIN(variants, SAMPLES_OF_A_KIND)); i++) {
            const GwKind *unused = NULL;
            g_autoptr(GwScenario) input =
                gw_trials_nth(check->problem, gw_trials_count(trials, kind) + i, check->seed, &unused);
            if (kind < GW_SMALL_KINDS || gw_input_weight(input) <= HEAVIEST_SAMPLE)
                g_ptr_array_add(inputs, g_steal_pointer(&input));
        }
    }
    return inputs;
}

static void mend_clear(gpointer data)
{
    g_free(((GwMend *)data)->text);
}

static void add_mends(const Search *self, GArray *mends)
{
    g_autoptr(GPtrArray) passed = choose(self, GW_TRY_PASSED, G_MAXUINT);
    g_autoptr(GHashTable) lines = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < passed->len; i++) {
        const GwTweak *tweak = ((const GwTry *)passed->pdata[i])->tweak;
        if (g_hash_table_add(lines, GINT_TO_POINTER(tweak->line)))
            g_array_append_vals(
                mends, &(GwMend){{self->bench.source, tweak->line}, g_strdup(tweak->text), tweak->doubt}, 1);
    }
}

GArray *gw_find_mends(const GwCheck *check, const GwReport *report, const GArray *suspects)
{
    GArray *mends = g_array_new(FALSE, FALSE, sizeof(GwMend));
    g_array_set_clear_func(mends, mend_clear);
    const GwOutcome *failure = &report->outcome;
    const GwSource *source = gw_source_to_mend(check, report->program);
    if (source == NULL || failure->input == NULL || failure->verdict == GW_VERDICT_ACCEPTED)
        return mends;

    g_auto(GwTweaks) tweaks = gw_tweaks_find(source->text, report->program->language);
    g_autoptr(GPtrArray) inputs = make_inputs(check, failure->input);
    g_autoptr(GPtrArray) tries = g_ptr_array_new();
    const gint64 weight = gw_input_weight(failure->input);
    const gboolean is_heavy = weight > HEAVY_WEIGHT;
    Search self = {
        {check, report->program, source, &tweaks.tokens, inputs, 1, is_heavy ? HEAVY_BUDGET_MS : BUDGET_MS},
        suspects,
        weight,
        tries};
    g_autofree GwTry *all = g_new(GwTry, tweaks.all->len);
    for (guint i = 0; i < tweaks.all->len; i++)
        all[i] = (GwTry){&g_array_index(tweaks.all, GwTweak, i)};
    g_qsort_with_data(all, (int)tweaks.all->len, sizeof *all, compare_ranks, &self);
    const guint most = is_heavy                                    ? HEAVY_TRIES
                       : failure->verdict == GW_VERDICT_TIME_LIMIT ? ENDLESS_TRIES
                                                                   : MOST_TRIES;
    for (guint i = 0; i < MIN(tweaks.all->len, most); i++)
        g_ptr_array_add(tries, &all[i]);

    search(&self, failure->verdict);
    if (!gw_cancelled(check->cancel))
        add_mends(&self, mends);
    return mends;
}

gboolean gw_prove_mend(const GwCheck *check, const GwProgram *program, GwSourceLine line, const char *text)
{
    if (line.source == NULL || line.source != gw_source_to_mend(check, program))
        return FALSE;
    const GwTrials *trials = check->problem->trials;
    const GwKind *unused = NULL;
    g_autoptr(GPtrArray) inputs = g_ptr_array_new_with_free_func((GDestroyNotify)gw_scenario_free);
    for (int i = 0; i < gw_trials_count(trials, trials->n_kinds); i++)
        g_ptr_array_add(inputs, gw_trials_nth(check->problem, i, check->seed, &unused));
    return gw_passes_when_rebuilt(check, program, line, text, inputs);
}
