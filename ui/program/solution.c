#include "ui/program/solution.h"

#include "ui/work/job.h"

enum { TYPING_PAUSE_MILLISECONDS = 700 };

struct _GwSolution {
    GObject parent;
    GListStore *sources;
    GwSubmission choices;
    GwCheck terms;

    GwSolutionState mode; /* any but BUILDING */
    GQueue waiters;       /* of GTask, for the build that the user asked for */
    GwProgram *reusable;  /* the program, unless the terms have changed since; borrowed */
    gboolean needs_other_standard;
    guint pause;
    GwJob *building;
    GwProgram *program;
    GError *error;
};

G_DEFINE_FINAL_TYPE(GwSolution, gw_solution, G_TYPE_OBJECT)

static guint changed_signal, built_signal, run_signal;
static gboolean sandbox_is_declined;

typedef struct {
    GwCheck check;
    GwSubmission submission;
    GwProgram *program;
} Building;

static guint count_sources(GwSolution *self)
{
    return g_list_model_get_n_items(G_LIST_MODEL(self->sources));
}

/* Borrowed. */
static GwSourceFile *source_at(GwSolution *self, guint index)
{
    g_autoptr(GwSourceFile) source = g_list_model_get_item(G_LIST_MODEL(self->sources), index);
    return source;
}

static void build_work(gpointer data, const GwCancel *cancel, GError **error)
{
    Building *building = data;
    building->check.cancel = cancel;
    building->program = gw_check_build(&building->check, &building->submission, error);
}

static void set_program(GwSolution *self, GwProgram *program, const GError *error)
{
    self->reusable = program;
    if (program == self->program && error == NULL && self->error == NULL)
        return;
    g_clear_pointer(&self->program, gw_program_unref);
    g_clear_error(&self->error);
    self->program = program != NULL ? gw_program_ref(program) : NULL;
    self->error = error != NULL ? g_error_copy(error) : NULL;
    g_signal_emit(self, built_signal, 0);
}

static void answer_waiters(GwSolution *self, gboolean is_built)
{
    GList *waiters = self->waiters.head;
    g_queue_init(&self->waiters);
    for (const GList *waiter = waiters; waiter != NULL; waiter = waiter->next)
        g_task_return_boolean(waiter->data, is_built);
    g_list_free_full(waiters, g_object_unref);
}

static void build_done(gpointer owner, gpointer data, const GError *error)
{
    GwSolution *self = owner;
    set_program(self, ((Building *)data)->program, error);
    if (self->waiters.length > 0)
        g_signal_emit(self, run_signal, 0);
    answer_waiters(self, TRUE);
    g_signal_emit(self, changed_signal, 0);
}

static void building_free(gpointer data)
{
    Building *building = data;
    gw_submission_clear(&building->submission);
    g_clear_pointer(&building->check.built, gw_program_unref);
    g_clear_pointer(&building->program, gw_program_unref);
    g_free(building);
}

static void build(GwSolution *self)
{
    static const GwJobKind kind = {build_work, build_done, building_free};
    g_clear_handle_id(&self->pause, g_source_remove);
    Building *building = g_new(Building, 1);
    *building = (Building){self->terms, gw_submission_copy(&self->choices)};
    building->check.built = self->reusable != NULL ? gw_program_ref(self->reusable) : NULL;
    self->needs_other_standard = self->program != NULL && self->program->complaint == NULL
                                     ? self->program->remark != NULL
                                     : self->needs_other_standard;
    building->submission.is_hasty = self->waiters.length == 0 && !self->needs_other_standard;
    building->submission.sources = g_new0(char *, count_sources(self) + 1);
    building->submission.contents = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    for (guint i = 0; i < count_sources(self); i++) {
        building->submission.sources[i] = gw_source_file_path(source_at(self, i));
        g_ptr_array_add(building->submission.contents, gw_source_file_content(source_at(self, i)));
    }
    const GwLanguage *language = count_sources(self) == 1 && self->choices.command == NULL
                                     ? gw_source_file_language(source_at(self, 0))
                                     : NULL;
    if (language != NULL && self->choices.language == NULL &&
        language != gw_language_of_path(building->submission.sources[0]))
        building->submission.language = language;
    gw_job_start(&self->building, &kind, self, building);
    g_signal_emit(self, changed_signal, 0);
}

static void pause_ended(gpointer solution)
{
    GW_SOLUTION(solution)->pause = 0;
    build(solution);
}

static void build_after(GwSolution *self, guint milliseconds)
{
    g_clear_handle_id(&self->pause, g_source_remove);
    if (self->mode == GW_SOLUTION_LIVE)
        self->pause = g_timeout_add_once(milliseconds, pause_ended, self);
    g_signal_emit(self, changed_signal, 0);
}

gboolean gw_solution_can_run(GwSolution *self)
{
    return count_sources(self) > 0 || self->choices.command != NULL;
}

void gw_solution_run(GwSolution *self, GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
    g_queue_push_tail(&self->waiters, g_task_new(NULL, cancellable, callback, data));
    if (!gw_solution_can_run(self)) {
        answer_waiters(self, FALSE);
        return;
    }
    self->mode = GW_SOLUTION_LIVE;
    build(self);
}

void gw_solution_stop(GwSolution *self)
{
    self->mode = GW_SOLUTION_IDLE;
    g_clear_handle_id(&self->pause, g_source_remove);
    gw_job_abandon(self->building);
    set_program(self, NULL, NULL);
    answer_waiters(self, FALSE);
    g_signal_emit(self, changed_signal, 0);
}

GwSolutionState gw_solution_state(GwSolution *self)
{
    return self->building != NULL ? GW_SOLUTION_BUILDING : self->mode;
}

GwProgram *gw_solution_program(GwSolution *self)
{
    return self->program;
}

const GError *gw_solution_error(GwSolution *self)
{
    return self->error;
}

static void source_changed(GwSolution *self, GwSourceChange change, GwSourceFile *source)
{
    /* A language that was chosen for one program says nothing of another that is pasted over it. */
    if (change == GW_SOURCE_PASTED && self->choices.language != NULL &&
        gw_text_other_language(gw_source_file_text(source), self->choices.language) != NULL)
        self->choices.language = NULL;
    if (change == GW_SOURCE_PASTED && self->mode == GW_SOLUTION_LIVE)
        self->mode = GW_SOLUTION_HELD;
    build_after(self, change == GW_SOURCE_RELOADED ? 0 : TYPING_PAUSE_MILLISECONDS);
}

static void source_closed(GwSolution *self, GwSourceFile *source)
{
    guint index = 0;
    g_signal_handlers_disconnect_by_data(source, self);
    gw_solution_stop(self);
    g_list_store_find(self->sources, source, &index);
    g_list_store_remove(self->sources, index);
    g_signal_emit(self, changed_signal, 0);
}

GListModel *gw_solution_sources(GwSolution *self)
{
    return G_LIST_MODEL(self->sources);
}

/* A bit for each part of a program that the source holds; all of them if that cannot be told. */
static guint parts_in(GwSolution *self, GwSourceFile *source)
{
    const char *const *parts = self->terms.problem->runner->parts;
    g_autofree char *code =
        gw_text_code(gw_source_file_text(source), gw_language_of_path(gw_work_name(source)));
    guint held = 0;
    for (guint i = 0; parts != NULL && parts[i] != NULL; i++)
        held |= (guint)gw_text_matches(code, parts[i]) << i;
    return held != 0 ? held : G_MAXUINT;
}

static gboolean have_one_file(gconstpointer a, gconstpointer b)
{
    const char *path = gw_work_origin((gpointer)a)->path;
    return path != NULL && g_strcmp0(path, gw_work_origin((gpointer)b)->path) == 0;
}

GListModel *gw_solution_displaced_by(GwSolution *self, const GPtrArray *newcomers)
{
    guint brought = 0;
    for (guint i = 0; i < newcomers->len; i++)
        brought |= parts_in(self, newcomers->pdata[i]);
    GListStore *displaced = g_list_store_new(GW_TYPE_SOURCE_FILE);
    for (guint i = 0; i < count_sources(self); i++)
        if ((parts_in(self, source_at(self, i)) & brought) != 0 &&
            !g_ptr_array_find_with_equal_func((GPtrArray *)newcomers, source_at(self, i), have_one_file,
                                              NULL))
            g_list_store_append(displaced, source_at(self, i));
    return G_LIST_MODEL(displaced);
}

static gboolean have_one_name(gconstpointer a, gconstpointer b)
{
    return g_str_equal(gw_work_name((gpointer)a), gw_work_name((gpointer)b));
}

void gw_solution_add_sources(GwSolution *self, const GPtrArray *newcomers)
{
    for (guint i = 0; i < newcomers->len; i++) {
        GwSourceFile *source = newcomers->pdata[i];
        if (g_list_store_find_with_equal_func(self->sources, source, have_one_file, NULL))
            continue;
        while (gw_work_origin(source)->path == NULL &&
               g_list_store_find_with_equal_func(self->sources, source, have_one_name, NULL)) {
            g_autofree char *other = g_strconcat("other-", gw_work_name(source), NULL);
            gw_work_set_name(source, other);
        }
        gw_solution_stop(self);
        gw_submission_clear(&self->choices);
        self->choices = (GwSubmission){0};
        self->terms.files = (GwFileNames){0};
        self->terms.limits.is_confined = !sandbox_is_declined;
        gw_source_file_set_problem(source, self->terms.problem);
        g_signal_connect_object(source, "changed", G_CALLBACK(source_changed), self, G_CONNECT_SWAPPED);
        g_signal_connect_object(source, "closed", G_CALLBACK(source_closed), self, G_CONNECT_SWAPPED);
        g_list_store_append(self->sources, source);
    }
    g_signal_emit(self, changed_signal, 0);
}

GwCheck gw_solution_terms(GwSolution *self)
{
    return self->terms;
}

void gw_solution_set_terms(GwSolution *self, GwCheck terms)
{
    self->terms = terms;
    self->terms.files =
        (GwFileNames){g_intern_string(terms.files.input), g_intern_string(terms.files.output)};
    self->reusable = NULL;
    gw_job_abandon(self->building);
    if (self->mode == GW_SOLUTION_HELD)
        answer_waiters(self, FALSE);
    build_after(self, TYPING_PAUSE_MILLISECONDS);
}

void gw_solution_set_problem(GwSolution *self, const GwProblem *problem)
{
    gw_solution_stop(self);
    if (self->terms.limits.cpu_ms == gw_check_defaults(self->terms.problem).limits.cpu_ms)
        self->terms.limits.cpu_ms = gw_check_defaults(problem).limits.cpu_ms;
    self->terms.problem = problem;
    for (guint i = 0; i < count_sources(self); i++)
        gw_source_file_set_problem(source_at(self, i), problem);
}

const GwSubmission *gw_solution_choices(GwSolution *self)
{
    return &self->choices;
}

void gw_solution_set_choices(GwSolution *self, const GwSubmission *choices)
{
    /* Half a command is another command, and a post's other program is code that the user has not run. */
    if (g_strcmp0(choices->command, self->choices.command) != 0 || choices->program != self->choices.program)
        gw_solution_stop(self);
    const GwSubmission copy = gw_submission_copy(choices);
    gw_submission_clear(&self->choices);
    self->choices = copy;
    build_after(self, 0);
}

GwSourceFile *gw_solution_find_source(GwSolution *self, const GwSnapshot *snapshot, const GwSource *file)
{
    for (guint i = 0; i < MIN(count_sources(self), snapshot->n_sources); i++) {
        g_autoptr(GBytes) content = gw_source_file_content(source_at(self, i));
        if (gw_snapshot_file(snapshot, i) == file &&
            g_bytes_equal(content, snapshot->submission.contents->pdata[i]))
            return source_at(self, i);
    }
    return NULL;
}

GStrv gw_solution_saved_paths(GwSolution *self)
{
    if (self->choices.command != NULL || self->choices.language != NULL || self->choices.program > 0 ||
        self->terms.files.input != NULL || self->terms.files.output != NULL ||
        !self->terms.limits.is_confined)
        return NULL;
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    for (guint i = 0; i < count_sources(self); i++) {
        const char *path = gw_work_origin(source_at(self, i))->path;
        if (path == NULL || !g_utf8_validate(path, -1, NULL) || gw_work_is_modified(source_at(self, i)))
            return NULL;
        g_strv_builder_add(paths, path);
    }
    return g_strv_builder_end(paths);
}

void gw_solutions_decline_sandbox(void)
{
    sandbox_is_declined = TRUE;
}

GwSolution *gw_solution_new(const GwProblem *problem)
{
    GwSolution *self = g_object_new(GW_TYPE_SOLUTION, NULL);
    self->terms = gw_check_defaults(problem);
    self->terms.limits.is_confined = !sandbox_is_declined;
    return self;
}

static void gw_solution_finalize(GObject *object)
{
    GwSolution *self = GW_SOLUTION(object);
    g_clear_handle_id(&self->pause, g_source_remove);
    answer_waiters(self, FALSE);
    g_object_unref(self->sources);
    gw_submission_clear(&self->choices);
    g_clear_pointer(&self->program, gw_program_unref);
    g_clear_error(&self->error);
    G_OBJECT_CLASS(gw_solution_parent_class)->finalize(object);
}

static void gw_solution_class_init(GwSolutionClass *class)
{
    G_OBJECT_CLASS(class)->finalize = gw_solution_finalize;
    changed_signal = GW_SIGNAL_NEW(class, "changed", 0);
    built_signal = GW_SIGNAL_NEW(class, "built", 0);
    run_signal = GW_SIGNAL_NEW(class, "run", 0);
}

static void gw_solution_init(GwSolution *self)
{
    self->sources = g_list_store_new(GW_TYPE_SOURCE_FILE);
}
