#include "core/judge/locating/mender.h"

#include "core/build/building.h"
#include "core/formats/judge-text.h"
#include "core/judge/locating/rebuilding.h"
#include "core/model/result.h"
#include "core/source/tweaking/weaving.h"

#define END_OF_FIELD "\x1e"

/* Java's methods have room for only so many, and far fewer are worth two cores. */
enum { MOST_IN_A_BATCH = 900, LEAST_TO_SHARE = 100 };
enum { MOST_BUILDS = 5, MOST_RESTARTS = 8, KEPT_ERRORS_KIB = 8192 };

/* A try may take a few times what the unchanged program did, and a little more. */
enum { TIMES_THE_ORIGINAL = 3, LEAST_MICROS = 1500, MICROS_A_WEIGHT = 8, MOST_MICROS = 2000000 };
enum { MICROS_FOR_THE_ORIGINAL = 40000, START_MS = 800, LIGHTEST = 20 };

static const char *const menders[][2] = {
#include "menders.inc"
};

/* Tries that share a build. Each batch has a thread, which only waits for the pool. */
typedef struct {
    const GwBench *bench;
    GPtrArray *tries;
    int budget_ms;
    GwLanguage language; /* the program's, with the mender's commands */
    GwProgram *program;

    const char *plan; /* of the run in hand, and what came of it */
    GwRun run;
} Batch;

typedef struct {
    guint passed;
    gint64 micros;
} Reply;

gint64 gw_input_weight(const GwScenario *input)
{
    g_autofree char *text = gw_judge_text_write(input);
    gint64 weight = (gint64)strlen(text);
    for (int i = 0; i < gw_scenario_count(input); i++)
        weight += gw_case_cells(gw_scenario_case(input, i));
    return MAX(weight, LIGHTEST);
}

/* In the source's order, the tweaks of one place have numbers that follow each other. */
static int compare_places(gconstpointer a, gconstpointer b)
{
    return (*(GwTry *const *)a)->tweak->splices[0].start - (*(GwTry *const *)b)->tweak->splices[0].start;
}

static int compare_order(gconstpointer a, gconstpointer b)
{
    return (int)(*(GwTry *const *)a - *(GwTry *const *)b);
}

/* A GwBuilder. */
static gboolean build_with_menders(GwProgram *program, const GwCancel *cancel, GError **error)
{
    for (gsize i = 0; i < G_N_ELEMENTS(menders); i++) {
        g_autofree char *path =
            gw_temp_folder_write(program->folder, menders[i][0], menders[i][1], -1, error);
        if (path == NULL)
            return FALSE;
    }
    return gw_build_whole_program(program, cancel, error);
}

static gboolean build(Batch *self, const char *text)
{
    const GwBench *bench = self->bench;
    g_autoptr(GwSnapshot) snapshot =
        gw_snapshot_with_text(bench->program, &self->language, bench->source, text);
    GwLimits limits = bench->check->limits;
    limits.errors_kib = KEPT_ERRORS_KIB;
    g_clear_pointer(&self->program, gw_program_unref);
    if (snapshot != NULL)
        self->program =
            gw_program_build(snapshot, build_with_menders, limits, FALSE, bench->check->cancel, NULL);
    return self->program != NULL && self->program->complaint == NULL;
}

static gboolean build_woven(Batch *self)
{
    g_autoptr(GPtrArray) tweaks = g_ptr_array_new();
    for (guint i = 0; i < self->tries->len; i++)
        g_ptr_array_add(tweaks, (GwTweak *)((GwTry *)self->tries->pdata[i])->tweak);
    g_autoptr(GwWeaving) weaving = gw_weaving_new(self->bench->tokens, &self->language, tweaks);
    gboolean is_built = FALSE;
    for (int i = 0; i < MOST_BUILDS && !is_built; i++) {
        g_autofree char *text = gw_weaving_write(weaving);
        is_built = build(self, text);
        if (!is_built && (self->program == NULL || self->program->compiler_output == NULL ||
                          !gw_weaving_unravel(weaving, self->program->compiler_output)))
            break;
    }
    static const GwTryState states[] = {
        [GW_WOVEN] = GW_TRY_WAITING, [GW_NOT_WOVEN] = GW_TRY_NEEDS_BUILD, [GW_UNRAVELLED] = GW_TRY_FAILED};
    for (guint i = 0; i < self->tries->len; i++)
        ((GwTry *)self->tries->pdata[i])->state = states[gw_weaving_state(weaving, i)];
    return is_built;
}

/* The later inputs get time by their weight, and more, since few tweaks get that far. */
static GString *start_plan(const GwBench *bench, guint count, gint64 micros)
{
    const GwFileNames files = bench->check->files;
    const gint64 first_weight = gw_input_weight(bench->inputs->pdata[0]);
    GString *plan = g_string_new(NULL);
    g_string_printf(plan, "%s" END_OF_FIELD "%s" END_OF_FIELD "%u" END_OF_FIELD,
                    files.input != NULL ? files.input : ".input",
                    files.output != NULL ? files.output : ".output", count);
    for (guint i = 0; i < count; i++) {
        const GwScenario *input = bench->inputs->pdata[i];
        const gint64 own = i == 0 ? micros : 2 * micros + micros * gw_input_weight(input) / first_weight;
        g_autofree char *text = gw_judge_text_write(input);
        g_string_append_printf(plan, "%d" END_OF_FIELD "%s" END_OF_FIELD, (int)MIN(own, MOST_MICROS), text);
        input->problem->solver->judge(input, GW_DEPTH_ANSWER, plan, NULL);
        g_string_append(plan, END_OF_FIELD);
    }
    return plan;
}

/* A GwTaskFunc. */
static void run_mender(gpointer data, const GwCancel *cancel)
{
    Batch *self = data;
    g_autoptr(GwTempFolder) folder = gw_temp_folder_new(self->program->folder, NULL);
    GwRunPlace place = {self->program, self->program->limits, folder, cancel, self->bench->check->files};
    place.limits.cpu_ms = self->budget_ms + START_MS;
    place.limits.wall_ms = 2 * place.limits.cpu_ms;
    /* This makes the file's folder. The reply is still on standard output. */
    if (place.files.output != NULL && folder != NULL) {
        g_autofree char *path = g_build_filename(folder, place.files.output, NULL);
        g_autofree char *inner = g_path_get_dirname(path);
        g_mkdir_with_parents(inner, 0700);
        place.files.output = NULL;
    }
    if (folder != NULL)
        gw_run_on_input(&place, (const char *const *)self->program->commands[0], self->plan, &self->run,
                        NULL);
}

/* Of Reply, for as many of the plan's tweaks as it got through. */
static GArray *ask(Batch *self, const GString *plan)
{
    GArray *replies = g_array_new(FALSE, FALSE, sizeof(Reply));
    self->plan = plan->str;
    gw_task_finish(gw_pool_submit(GW_URGENCY_CHECK, run_mender, self), self->bench->check->cancel);
    g_auto(GStrv) lines = g_strsplit(self->run.output != NULL ? self->run.output : "", "\n", -1);
    for (char **line = lines; line[0] != NULL && line[1] != NULL; line++) {
        char *rest = NULL;
        Reply reply = {(guint)g_ascii_strtoull(*line, &rest, 10)};
        reply.micros = g_ascii_strtoll(rest, NULL, 10);
        g_array_append_val(replies, reply);
    }
    self->budget_ms -= self->run.report.cpu_ms;
    gw_run_clear(&self->run);
    self->run = (GwRun){0};
    return replies;
}

/* What a try may take on the first input. 0 if the mender does not see the program fail there, as it must. */
static gint64 time_the_original(Batch *self)
{
    const GwBench *bench = self->bench;
    const gint64 usual = LEAST_MICROS + MICROS_A_WEIGHT * gw_input_weight(bench->inputs->pdata[0]);
    const gint64 most = MIN(usual + MICROS_FOR_THE_ORIGINAL, MOST_MICROS);
    const int budget_ms = self->budget_ms;
    g_autoptr(GString) plan = start_plan(bench, 1, most);
    g_autoptr(GArray) replies = ask(self, g_string_append(plan, "0" END_OF_FIELD END_OF_FIELD));
    const Reply original = replies->len > 0 ? g_array_index(replies, Reply, 0) : (Reply){.micros = most};
    const gboolean is_broken = replies->len == 0 && budget_ms - self->budget_ms < START_MS / 2;
    if (original.passed > 0 || is_broken)
        return 0;
    return MIN(bench->patience *
                   (usual + (original.micros < most ? TIMES_THE_ORIGINAL * original.micros : 0)),
               MOST_MICROS);
}

/* A tweak that brings the mender down has failed, and the rest go on without it. */
static void run_waiting(Batch *self, gint64 micros)
{
    const GwBench *bench = self->bench;
    for (int run = 0; run <= MOST_RESTARTS && self->budget_ms > 0 && !gw_cancelled(bench->check->cancel);
         run++) {
        g_autoptr(GString) plan = start_plan(bench, bench->inputs->len, micros);
        g_autoptr(GPtrArray) waiting = g_ptr_array_new();
        for (guint i = 0; i < self->tries->len; i++)
            if (((GwTry *)self->tries->pdata[i])->state == GW_TRY_WAITING)
                g_ptr_array_add(waiting, self->tries->pdata[i]);
        if (waiting->len == 0)
            return;
        g_ptr_array_sort(waiting, compare_order);
        for (guint i = 0; i < waiting->len; i++) {
            const GwTry *try = waiting->pdata[i];
            guint index = 0;
            g_ptr_array_find(self->tries, try, &index);
            g_string_append_printf(plan, "%d" END_OF_FIELD "%s" END_OF_FIELD,
                                   self->language.mend_switch != NULL ? (int)index + 1 : try->tweak->line,
                                   try->tweak->text);
        }
        g_autoptr(GArray) replies = ask(self, plan);
        for (guint i = 0; i < waiting->len && i <= replies->len; i++) {
            const Reply reply = i < replies->len ? g_array_index(replies, Reply, i) : (Reply){0};
            const GwTryState failure =
                reply.passed == 0 && reply.micros >= micros ? GW_TRY_OVERRAN : GW_TRY_FAILED;
            ((GwTry *)waiting->pdata[i])->state =
                reply.passed == bench->inputs->len ? GW_TRY_PASSED : failure;
        }
    }
}

/* Flags after `-o` leave the header cache's key as it is. A standard that was needed is the only one. */
static gpointer run_batch(gpointer data)
{
    Batch *self = data;
    const GwProgram *original = self->bench->program;
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    self->language = *original->language;
    g_auto(GStrv) command = NULL;
    if (self->language.build != NULL && self->language.mend_flags != NULL) {
        g_strv_builder_addv(words, (const char **)self->language.build);
        g_strv_builder_addv(words, (const char **)self->language.mend_flags);
        command = g_strv_builder_end(words);
        self->language.build = command;
    }
    char *standards[] = {(char *)original->standard, NULL};
    self->language.standards = original->standard != NULL ? standards : NULL;
    self->language.run = self->language.mend;

    const gboolean is_built =
        self->language.mend_switch != NULL ? build_woven(self) : build(self, self->bench->source->text);
    const gint64 micros = is_built ? time_the_original(self) : 0;
    if (micros > 0)
        run_waiting(self, micros);
    for (guint i = 0; micros == 0 && i < self->tries->len; i++)
        if (((GwTry *)self->tries->pdata[i])->state == GW_TRY_WAITING)
            ((GwTry *)self->tries->pdata[i])->state = GW_TRY_NEEDS_BUILD;
    g_clear_pointer(&self->program, gw_program_unref);
    return NULL;
}

void gw_mender_try(const GwBench *bench, const GPtrArray *tries)
{
    const gboolean is_shared = tries->len > LEAST_TO_SHARE;
    const guint count = MAX((tries->len + MOST_IN_A_BATCH - 1) / MOST_IN_A_BATCH, is_shared ? 2U : 0U);
    g_autofree Batch *batches = g_new0(Batch, count);
    g_autofree GThread **threads = g_new(GThread *, count);
    for (guint i = 0; i < count; i++) {
        batches[i] = (Batch){bench, g_ptr_array_new(), bench->budget_ms / (int)count};
        for (guint k = i; k < tries->len; k += count)
            g_ptr_array_add(batches[i].tries, tries->pdata[k]);
        g_ptr_array_sort(batches[i].tries, compare_places);
        threads[i] = g_thread_new("mending", run_batch, &batches[i]);
    }
    for (guint i = 0; i < count; i++) {
        g_thread_join(threads[i]);
        g_ptr_array_unref(batches[i].tries);
    }
}
