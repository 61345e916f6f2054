#include "ui/document/document.h"

#include "core/base/text.h"
#include "ui/document/job.h"

struct _GwDocument {
    GObject parent;
    GwHistory *history;
    GwViewState view;

    GwQuery query;
    GwResult *result;
    GwJob *solving;
    gboolean solve_is_stale; /* the running job is for an older query */
    GwAnswer *answer;
    GwExportChoices export_choices;

    char *typed_text;
    guint number, revision;
    char *name;
    GwOrigin origin;
    guint64 saved_state;
    GQueue saves;
    gboolean is_closing;
};

G_DEFINE_FINAL_TYPE(GwDocument, gw_document, G_TYPE_OBJECT)

static guint changed_signal, notice_signal, pointed_signal, closed_signal;

typedef struct {
    GwQuery query;
    GwResult *result;
} Solve;

static void emit_changed(GwDocument *self, GwChanges changes)
{
    g_signal_emit(self, changed_signal, 0, (guint)changes);
}

/* An edit keeps playback at its step if that still exists, and at the last one if not. */
static void take_result(GwDocument *self, GwResult *result)
{
    g_clear_pointer(&self->result, gw_result_free);
    self->result = result;
    if (result == NULL)
        return;
    self->query.focus = result->query.focus;
    self->view.step = MIN(self->view.step, gw_result_count_steps(result) - 1);
}

static void solve_work(gpointer data, const GwCancel *cancel, GError **error)
{
    Solve *solve = data;
    solve->result = gw_solve(&solve->query, cancel);
}

static void solve_free(gpointer data)
{
    Solve *solve = data;
    gw_query_release(&solve->query);
    g_clear_pointer(&solve->result, gw_result_free);
    g_free(solve);
}

static void start_solving(GwDocument *self);

static void solve_done(gpointer owner, gpointer data, const GError *error)
{
    GwDocument *self = owner;
    Solve *solve = data;
    if (self->solve_is_stale) {
        start_solving(self);
        return;
    }
    take_result(self, g_steal_pointer(&solve->result));
    emit_changed(self, GW_CHANGED_RESULT | GW_CHANGED_STEP);
}

/* One job at a time: a drag would otherwise start threads faster than they can stop. */
static void start_solving(GwDocument *self)
{
    static const GwJobKind kind = {solve_work, solve_done, solve_free};
    self->solve_is_stale = self->solving != NULL;
    if (self->solve_is_stale) {
        gw_job_cancel(self->solving);
        return;
    }
    Solve *solve = g_new0(Solve, 1);
    solve->query = gw_query_hold(&self->query);
    gw_job_start(&self->solving, &kind, self, solve);
}

static void solve(GwDocument *self)
{
    GwQuery query = gw_query(gw_document_scenario(self), self->view.case_index, GW_DEPTH_EXPLAINED);
    query.focus = self->view.focus;
    query.layers = self->view.layers;
    if (self->answer != NULL && gw_case_equal(self->answer->test_case, query.test_case))
        query.answer = self->answer;
    gw_query_release(&self->query);
    self->query = gw_query_hold(&query);

    if (query.test_case->problem->solver->is_quick(&query)) {
        gw_job_abandon(self->solving);
        take_result(self, gw_solve(&query, NULL));
    } else {
        take_result(self, NULL);
        start_solving(self);
    }
}

GwDocument *gw_document_new(GwScenario *scenario, const char *name)
{
    const GwProblem *problem = scenario->problem;
    GwDocument *self = g_object_new(GW_TYPE_DOCUMENT, NULL);
    self->history = gw_history_new(scenario);
    self->name = g_strdup(name);
    self->view = (GwViewState){
        .selected = GW_NO_PIECE,
        .layers = gw_problem_default_layers(problem),
        .step = GW_STEP_RESULT,
        .tool = problem->usual_role,
        .snap = problem->board.snap > 0,
    };
    solve(self);
    return self;
}

GwDocument *gw_document_new_blank(const GwProblem *problem)
{
    return gw_document_new(gw_scenario_new_blank(problem), _("Untitled"));
}

guint gw_document_number(GwDocument *self)
{
    return self->number;
}

const GwScenario *gw_document_scenario(GwDocument *self)
{
    return gw_history_scenario(self->history);
}

const GwProblem *gw_document_problem(GwDocument *self)
{
    return gw_document_scenario(self)->problem;
}

GwCase *gw_document_case(GwDocument *self)
{
    return self->query.test_case;
}

const GwQuery *gw_document_query(GwDocument *self)
{
    return &self->query;
}

const GwResult *gw_document_result(GwDocument *self)
{
    return self->result;
}

gboolean gw_document_is_solving(GwDocument *self)
{
    return self->solving != NULL;
}

void gw_document_stop_solving(GwDocument *self)
{
    gw_job_abandon(self->solving);
    emit_changed(self, GW_CHANGED_RESULT);
}

void gw_document_solve_again(GwDocument *self)
{
    solve(self);
    emit_changed(self, GW_CHANGED_RESULT | GW_CHANGED_STEP);
}

GwViewState gw_document_view_state(GwDocument *self)
{
    return self->view;
}

void gw_document_set_view_state(GwDocument *self, GwViewState view)
{
    const GwViewState before = self->view;
    GwChanges changes = 0;
    if (view.case_index != before.case_index)
        changes |= GW_CHANGED_CASE | GW_CHANGED_VIEW | GW_CHANGED_RESULT | GW_CHANGED_STEP;
    if (view.focus != before.focus || view.layers != before.layers)
        changes |= GW_CHANGED_VIEW | GW_CHANGED_RESULT | GW_CHANGED_STEP;
    if (!gw_piece_equal(view.selected, before.selected) || view.tool != before.tool ||
        view.snap != before.snap)
        changes |= GW_CHANGED_VIEW;
    if (view.step != before.step)
        changes |= GW_CHANGED_STEP;
    self->view = view;
    if (changes & GW_CHANGED_RESULT)
        solve(self);
    if (changes != 0)
        emit_changed(self, changes);
}

void gw_document_select(GwDocument *self, GwPiece piece)
{
    GwViewState view = self->view;
    view.selected = piece;
    if (gw_piece_exists(piece) && piece.role == gw_document_problem(self)->focus_role)
        view.focus = piece.index;
    gw_document_set_view_state(self, view);
}

void gw_document_show_case(GwDocument *self, int case_index)
{
    GwViewState view = self->view;
    if (case_index == view.case_index || case_index < 0 ||
        case_index >= gw_scenario_count(gw_document_scenario(self)))
        return;
    view.case_index = case_index;
    view.selected = GW_NO_PIECE;
    view.step = GW_STEP_RESULT;
    gw_document_set_view_state(self, view);
}

int gw_document_count_steps(GwDocument *self)
{
    return self->result != NULL ? gw_result_count_steps(self->result) : 0;
}

void gw_document_show_step(GwDocument *self, int step)
{
    GwViewState view = self->view;
    view.step = CLAMP(step, GW_STEP_RESULT, gw_document_count_steps(self) - 1);
    gw_document_set_view_state(self, view);
}

GwHistory *gw_document_history(GwDocument *self)
{
    return self->history;
}

void gw_document_edited(GwDocument *self, int case_index, GwChanges also)
{
    GwViewState *view = &self->view;
    const GwScenario *scenario = gw_document_scenario(self);
    case_index = MIN(case_index >= 0 ? case_index : view->case_index, gw_scenario_count(scenario) - 1);
    const GwCase *test_case = gw_scenario_case(scenario, case_index);
    if (case_index != view->case_index || (also & GW_CHANGED_CASE) ||
        !gw_point_exists(gw_case_get(test_case, view->selected)))
        view->selected = GW_NO_PIECE;
    if (case_index != view->case_index || test_case->size != self->query.test_case->size)
        also |= GW_CHANGED_CASE;
    view->case_index = case_index;
    self->revision++;
    solve(self);
    emit_changed(self, also | (GW_CHANGED_ALL & ~GW_CHANGED_CASE));
}

void gw_document_notify(GwDocument *self, const char *sentence, gboolean can_be_undone)
{
    g_signal_emit(self, notice_signal, 0, sentence, can_be_undone);
}

void gw_document_point_out(GwDocument *self, GwPoint place, const GError *refusal)
{
    g_signal_emit(self, pointed_signal, 0, &place, refusal);
}

void gw_document_set_answer(GwDocument *self, GwAnswer *answer)
{
    g_autoptr(GwAnswer) old = self->answer;
    self->answer = answer != NULL ? gw_answer_ref(answer) : NULL;
    gw_document_solve_again(self);
}

GwExportChoices *gw_document_export_choices(GwDocument *self)
{
    return &self->export_choices;
}

const char *gw_document_typed_text(GwDocument *self)
{
    return self->typed_text;
}

void gw_document_set_typed_text(GwDocument *self, const char *text)
{
    if (g_strcmp0(text, self->typed_text) == 0)
        return;
    g_free(self->typed_text);
    self->typed_text = g_strdup(text);
    self->revision++;
    emit_changed(self, GW_CHANGED_FILE);
}

const char *gw_document_name(GwDocument *self)
{
    return self->name;
}

const GwOrigin *gw_document_origin(GwDocument *self)
{
    return &self->origin;
}

void gw_document_set_origin(GwDocument *self, const GwOrigin *origin)
{
    const GwOrigin copy = gw_origin_copy(origin);
    gw_origin_clear(&self->origin);
    self->origin = copy;
    g_free(self->name);
    self->name = g_filename_display_basename(self->origin.path);
    emit_changed(self, GW_CHANGED_FILE);
}

gboolean gw_document_is_modified(GwDocument *self)
{
    return gw_history_state(self->history) != self->saved_state || self->typed_text != NULL;
}

void gw_document_mark_saved(GwDocument *self, guint64 state)
{
    self->saved_state = state;
    emit_changed(self, GW_CHANGED_FILE);
}

GQueue *gw_document_saves(GwDocument *self)
{
    return &self->saves;
}

guint gw_document_revision(GwDocument *self)
{
    return self->revision;
}

gboolean gw_document_begin_closing(GwDocument *self)
{
    const gboolean had_begun = self->is_closing;
    self->is_closing = TRUE;
    return !had_begun;
}

void gw_document_end_closing(GwDocument *self, gboolean closed)
{
    self->is_closing = closed;
    if (closed)
        g_signal_emit(self, closed_signal, 0);
}

void gw_document_watch(GwDocument *self, GwDocumentHandler handler, gpointer listener)
{
    g_signal_connect_object(self, "changed", G_CALLBACK(handler), listener, G_CONNECT_SWAPPED);
    handler(listener, GW_CHANGED_ALL);
}

static void gw_document_finalize(GObject *object)
{
    GwDocument *self = GW_DOCUMENT(object);
    take_result(self, NULL);
    gw_query_release(&self->query);
    g_clear_pointer(&self->answer, gw_answer_unref);
    g_free(self->export_choices.path);
    g_free(self->typed_text);
    gw_history_free(self->history);
    g_free(self->name);
    gw_origin_clear(&self->origin);
    G_OBJECT_CLASS(gw_document_parent_class)->finalize(object);
}

static void gw_document_class_init(GwDocumentClass *class)
{
    G_OBJECT_CLASS(class)->finalize = gw_document_finalize;
    changed_signal = g_signal_new("changed", GW_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_UINT);
    notice_signal = g_signal_new("notice", GW_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_BOOLEAN);
    pointed_signal = g_signal_new("pointed", GW_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_POINTER);
    closed_signal =
        g_signal_new("closed", GW_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void gw_document_init(GwDocument *self)
{
    static guint last_number;
    self->number = ++last_number;
    self->export_choices.export = gw_export_defaults();
}
