#include "ui/document/document.h"

#include "core/base/text.h"
#include "core/formats/judge-text.h"
#include "core/formats/native.h"
#include "core/inside/stories.h"
#include "ui/document/scenario-file.h"
#include "ui/work/job.h"

/* A problem file's solves, in microseconds: one that fits a frame, the longest that the window waits for, and
 * the longest that a result of a moment ago may stand in for. */
enum { QUICK_SOLVE = 10000, LONGEST_WAIT = 60000, BRISK_SOLVE = 700000 };

struct _GwDocument {
    GwWork parent;
    GwHistory *history;
    GwViewState view;

    GwQuery query;
    GwResult *result;
    GwResult *stand_in; /* of the same board, a few strokes ago; may be NULL */
    gint64 solve_time;  /* that the last one took */
    GwJob *solving;
    gboolean solve_is_stale; /* the running job is for an older query */
    int awaited_step;        /* to go back to, once an answer that has it is there */
    gboolean is_seeking;     /* a step of a recording that is yet to come */
    int sought_step;
    gboolean has_program;
    GwAnswer *answer;
    GwSweep *sweep;
    GwFootage *footage;
    char *meanwhile; /* a GRefString */
};

G_DEFINE_FINAL_TYPE(GwDocument, gw_document, GW_TYPE_WORK)

static guint changed_signal, notice_signal, pointed_signal;

typedef struct {
    GwQuery query;
    GwResult *result;
    gint64 time;
} Solve;

static void emit_changed(GwDocument *self, GwChanges changes)
{
    g_signal_emit(self, changed_signal, 0, (guint)changes);
}

/* Whether it is Gridwalk's, and of the present query but for the terrain and the pieces. */
static gboolean can_stand_in(GwDocument *self, const GwQuery *earlier)
{
    const GwQuery *now = &self->query;
    return now->test_case->tiles != NULL && self->solve_time <= BRISK_SOLVE &&
           self->view.step == GW_STEP_RESULT && earlier->test_case->size == now->test_case->size &&
           earlier->test_case->columns == now->test_case->columns &&
           memcmp(earlier->test_case->numbers, now->test_case->numbers, sizeof now->test_case->numbers) ==
               0 &&
           gw_case_is_finished(now->test_case) && earlier->layers == now->layers &&
           earlier->story == now->story && !gw_query_is_mine(earlier) && !gw_query_is_mine(now);
}

/* Takes the result, which may be NULL. */
static void offer_stand_in(GwDocument *self, GwResult *result)
{
    if (result != NULL) {
        g_clear_pointer(&self->stand_in, gw_result_free);
        self->stand_in = result;
    }
    if (self->stand_in != NULL && !can_stand_in(self, &self->stand_in->query))
        g_clear_pointer(&self->stand_in, gw_result_free);
}

/* An edit keeps playback at its step if that still exists, and at the last one if not. */
static void take_result(GwDocument *self, GwResult *result)
{
    g_clear_pointer(&self->result, gw_result_free);
    g_clear_pointer(&self->stand_in, gw_result_free);
    self->result = result;
    if (result == NULL)
        return;
    self->query.focus = result->query.focus;
    const GwInside *inside = gw_query_inside(&result->query);
    const gboolean is_awaited = result->query.story == &gw_story_inside
                                    ? inside == NULL
                                    : gw_query_is_mine(&result->query) && result->query.answer == NULL;
    const int step = self->is_seeking && inside != NULL ? gw_inside_step(inside, self->sought_step)
                                                        : MAX(self->view.step, self->awaited_step);
    self->is_seeking &= is_awaited;
    self->awaited_step = is_awaited ? step : GW_STEP_RESULT;
    self->view.step = MIN(step, gw_result_count_steps(result) - 1);
}

static void solve_work(gpointer data, const GwCancel *cancel, GError **error)
{
    Solve *solve = data;
    const gint64 start = g_get_monotonic_time();
    solve->result = gw_solve(&solve->query, cancel);
    solve->time = g_get_monotonic_time() - start;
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
    self->solve_time = solve->result != NULL ? solve->time : self->solve_time;
    if (self->solve_is_stale) {
        offer_stand_in(self, g_steal_pointer(&solve->result));
        start_solving(self);
        if (self->stand_in != NULL)
            emit_changed(self, GW_CHANGED_RESULT);
        return;
    }
    take_result(self, g_steal_pointer(&solve->result));
    emit_changed(self, GW_CHANGED_RESULT | GW_CHANGED_STEP);
}

/* One job at a time: a drag would otherwise start threads faster than they can stop. One whose result can
 * stand in is left to finish, or the answer would not follow the brush until that rests. */
static void start_solving(GwDocument *self)
{
    static const GwJobKind kind = {solve_work, solve_done, solve_free};
    self->solve_is_stale = self->solving != NULL;
    if (self->solve_is_stale) {
        gw_job_cancel(self->stand_in == NULL ? self->solving : NULL);
        return;
    }
    Solve *solve = g_new0(Solve, 1);
    solve->query = gw_query_hold(&self->query);
    gw_job_start(&self->solving, &kind, self, solve);
}

gboolean gw_document_story_sleeps(GwDocument *self)
{
    return self->view.story == &gw_story_inside && !self->is_seeking &&
           MAX(self->view.step, self->awaited_step) == GW_STEP_RESULT;
}

static const GwStory *story_to_tell(GwDocument *self)
{
    return gw_document_story_sleeps(self) ? NULL : self->view.story;
}

GwResult *gw_solve_at_once(const GwQuery *query)
{
    const GwProblem *problem = query->test_case->problem;
    const GwCancel in_time = {.deadline = g_get_monotonic_time() + LONGEST_WAIT};
    return problem->solver->is_quick(query) ? gw_solve(query, problem->digest != NULL ? &in_time : NULL)
                                            : NULL;
}

static void solve(GwDocument *self)
{
    GwQuery query = gw_query(gw_document_scenario(self), self->view.case_index, GW_DEPTH_EXPLAINED);
    query.focus = self->view.focus;
    query.layers = self->view.layers;
    query.story = story_to_tell(self);
    query.counts_from = self->view.counts_from;
    query.on_show = self->view.on_show;
    query.has_rival = self->has_program || gw_document_offers(self, GW_SHOWS_NOTED);
    query.answer = query.on_show == GW_SHOWS_NOTED ? gw_notes_answer(&gw_document_scenario(self)->notes,
                                                                     query.test_case, self->view.case_index)
                                                   : self->answer;
    query.sweep = self->sweep;
    query.footage = query.story == &gw_story_inside ? self->footage : NULL;
    query.meanwhile = self->meanwhile;
    query = gw_query_settled(query);
    gw_query_release(&self->query);
    self->query = gw_query_hold(&query);

    offer_stand_in(self, g_steal_pointer(&self->result));
    const gint64 start = g_get_monotonic_time();
    const gboolean was_slow = self->stand_in != NULL && self->solve_time > QUICK_SOLVE;
    GwResult *result = was_slow ? NULL : gw_solve_at_once(&query);
    const gint64 time = g_get_monotonic_time() - start;
    self->solve_time = result != NULL ? time : MAX(time, self->solve_time);
    if (result == NULL) {
        start_solving(self);
        return;
    }
    gw_job_abandon(self->solving);
    take_result(self, result);
}

GwDocument *gw_document_new(GwScenario *scenario, const char *name)
{
    const GwProblem *problem = scenario->problem;
    GwDocument *self = g_object_new(GW_TYPE_DOCUMENT, NULL);
    self->history = gw_history_new(scenario);
    gw_work_set_name(self, name);
    const GwNotes *notes = &scenario->notes;
    self->view = (GwViewState){
        .case_index = notes->case_index,
        .focus = notes->focus,
        .on_show = notes->shows_answer ? GW_SHOWS_NOTED : GW_SHOWS_GRIDWALKS,
        .selected = GW_NO_PIECE,
        .layers = gw_problem_default_layers(problem),
        .step = GW_STEP_RESULT,
        .tool = gw_problem_usual_tool(problem),
        .snap = problem->board.snap > 0,
        .counts_from = problem->board.first,
    };
    solve(self);
    return self;
}

GwDocument *gw_document_new_blank(const GwProblem *problem)
{
    return gw_document_new(gw_scenario_new_blank(problem), _("Untitled"));
}

GwDocument *gw_document_carry_over(GwDocument *self, const GwProblem *problem)
{
    g_autofree char *text = gw_native_write(gw_document_scenario(self));
    GwScenario *scenario = gw_scenario_read_text(text, &(GwCatalog){&problem, 1}, NULL, NULL);
    if (scenario == NULL)
        return NULL;
    GwDocument *heir = gw_document_new(scenario, gw_work_name(self));
    gw_document_show_case(heir, self->view.case_index);
    gw_work_set_typed_text(heir, gw_work_typed_text(self));
    if (gw_work_origin(self)->path != NULL)
        gw_work_set_origin(heir, gw_work_origin(self));
    if (gw_work_was_found(self))
        gw_work_mark_found(heir);
    if (gw_work_is_modified(self))
        gw_work_mark_saved(heir, GW_NEVER_SAVED);
    return heir;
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
    return self->view.is_hidden ? NULL : self->result;
}

const GwResult *gw_document_shown_result(GwDocument *self)
{
    return self->view.is_hidden || self->result != NULL ? gw_document_result(self) : self->stand_in;
}

gboolean gw_document_is_solving(GwDocument *self)
{
    return self->solving != NULL;
}

void gw_document_stop_solving(GwDocument *self)
{
    gw_job_abandon(self->solving);
    g_clear_pointer(&self->stand_in, gw_result_free);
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

static void await_no_step(GwDocument *self)
{
    self->awaited_step = GW_STEP_RESULT;
    self->is_seeking = FALSE;
}

static GwViewState suit_story_to_answer(GwDocument *self, GwViewState view)
{
    const GwViewState before = self->view;
    if (!gw_document_offers(self, view.on_show))
        view.on_show = GW_SHOWS_GRIDWALKS;
    if (view.story != NULL && view.story->is_yours != (view.on_show == GW_SHOWS_LIVE)) {
        if (view.story == before.story || (view.story->is_yours && !self->has_program))
            view.story = NULL;
        else
            view.on_show = view.story->is_yours ? GW_SHOWS_LIVE : GW_SHOWS_GRIDWALKS;
    }
    if (view.story == NULL && view.on_show == GW_SHOWS_LIVE && before.on_show != GW_SHOWS_LIVE)
        view.story = &gw_story_inside;
    return view;
}

void gw_document_set_view_state(GwDocument *self, GwViewState view)
{
    const GwViewState before = self->view;
    view = suit_story_to_answer(self, view);
    if (view.story != before.story || (view.is_hidden && !before.is_hidden))
        view.step = GW_STEP_RESULT;
    view.is_hidden &= view.step == GW_STEP_RESULT;
    if (view.step != before.step || view.story != before.story || view.is_hidden != before.is_hidden)
        await_no_step(self);
    GwChanges changes = 0;
    if (view.case_index != before.case_index)
        changes |= GW_CHANGED_CASE | GW_CHANGED_VIEW | GW_CHANGED_RESULT | GW_CHANGED_STEP;
    if (view.focus != before.focus || view.layers != before.layers || view.on_show != before.on_show ||
        view.story != before.story || view.counts_from != before.counts_from ||
        view.is_hidden != before.is_hidden)
        changes |= GW_CHANGED_VIEW | GW_CHANGED_RESULT | GW_CHANGED_STEP;
    if (!gw_piece_equal(view.selected, before.selected) || view.tool != before.tool ||
        view.snap != before.snap || view.fills != before.fills || view.stride != before.stride ||
        memcmp(&view.stores, &before.stores, sizeof view.stores) != 0)
        changes |= GW_CHANGED_VIEW;
    if (view.step != before.step)
        changes |= GW_CHANGED_STEP;
    self->view = view;
    if (story_to_tell(self) != self->query.story)
        changes |= GW_CHANGED_RESULT | GW_CHANGED_STEP;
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
    return self->result != NULL && !gw_document_story_sleeps(self) ? gw_result_count_steps(self->result) : 0;
}

int gw_document_count_stories(GwDocument *self)
{
    return gw_story_count(gw_document_problem(self)) - (self->has_program ? 0 : GW_N_USERS_STORIES);
}

void gw_document_show_step(GwDocument *self, int step)
{
    GwViewState view = self->view;
    if (step == GW_STEP_RESULT) {
        await_no_step(self);
    } else if (gw_document_story_sleeps(self)) {
        gw_document_look_inside(self, GW_INSIDE_OPENING);
        return;
    }
    view.step = CLAMP(step, GW_STEP_RESULT, gw_document_count_steps(self) - 1);
    gw_document_set_view_state(self, view);
}

void gw_document_look_inside(GwDocument *self, int recorded_step)
{
    GwViewState view = self->view;
    view.story = &gw_story_inside;
    view.is_hidden = FALSE;
    view.selected = GW_NO_PIECE; /* its ring is like that of the place that was taken */
    gw_document_set_view_state(self, view);
    self->is_seeking = self->has_program;
    self->sought_step = recorded_step;
    gw_document_solve_again(self);
}

const GwInside *gw_document_inside(GwDocument *self)
{
    return self->result != NULL && self->view.step != GW_STEP_RESULT ? gw_query_inside(&self->query) : NULL;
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
    if (case_index != view->case_index || test_case->size != self->query.test_case->size ||
        test_case->columns != self->query.test_case->columns)
        also |= GW_CHANGED_CASE;
    view->case_index = case_index;
    gw_work_count_edit(self);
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

GwAnswer *gw_document_answer(GwDocument *self)
{
    return self->answer;
}

/* Nearly every edit takes an answer away that is no longer on show, and need not be solved twice for that. */
void gw_document_set_answer(GwDocument *self, GwAnswer *answer)
{
    GwAnswer *old = self->answer;
    self->answer = answer != NULL ? gw_answer_ref(answer) : NULL;
    g_clear_pointer(&old, gw_answer_unref);
    g_clear_pointer(&self->footage, gw_footage_unref);
    if (self->query.on_show == GW_SHOWS_LIVE && self->query.answer != answer)
        gw_document_solve_again(self);
}

void gw_document_set_meanwhile(GwDocument *self, const char *sentence)
{
    if (sentence == NULL && self->meanwhile == NULL)
        return;
    g_clear_pointer(&self->meanwhile, g_ref_string_release);
    self->meanwhile = sentence != NULL ? g_ref_string_new(sentence) : NULL;
    if (self->query.on_show == GW_SHOWS_LIVE && self->query.answer == NULL)
        gw_document_solve_again(self);
}

void gw_document_set_sweep(GwDocument *self, GwSweep *sweep)
{
    GwSweep *old = self->sweep;
    self->sweep = sweep != NULL ? gw_sweep_ref(sweep) : NULL;
    g_clear_pointer(&old, gw_sweep_unref);
    if (gw_query_shows_sweep(&self->query) && self->query.sweep != sweep)
        gw_document_solve_again(self);
}

void gw_document_set_footage(GwDocument *self, GwFootage *footage)
{
    GwFootage *old = self->footage;
    self->footage = gw_footage_ref(footage);
    g_clear_pointer(&old, gw_footage_unref);
    gw_document_solve_again(self);
}

const GwProbe *gw_document_failed_probe(GwDocument *self, GwPoint place)
{
    const GwProbe *probe = self->view.step == GW_STEP_RESULT ? gw_sweep_at(self->query.sweep, place) : NULL;
    return gw_probe_failed(probe) ? probe : NULL;
}

void gw_document_offer_mine(GwDocument *self, gboolean is_offered)
{
    if (is_offered == self->has_program)
        return;
    self->has_program = is_offered;
    GwViewState view = self->view;
    view.on_show = is_offered && !self->query.has_rival ? GW_SHOWS_LIVE : view.on_show;
    gw_document_set_view_state(self, view);
    solve(self);
    emit_changed(self, GW_CHANGED_VIEW | GW_CHANGED_RESULT);
}

gboolean gw_document_offers(GwDocument *self, GwOnShow on_show)
{
    return on_show == GW_SHOWS_LIVE
               ? self->has_program
               : on_show == GW_SHOWS_GRIDWALKS || gw_document_scenario(self)->notes.answers != NULL;
}

/* A program's right answer is no news, and a post's is never displaced. */
GwScenario *gw_document_snapshot(GwDocument *self)
{
    GwScenario *scenario = gw_scenario_copy(gw_document_scenario(self));
    GwNotes *notes = &scenario->notes;
    notes->case_index = self->view.case_index;
    notes->focus = MAX(self->query.focus, 0);
    notes->shows_answer = self->query.on_show == GW_SHOWS_NOTED;
    if (self->query.on_show == GW_SHOWS_LIVE && !gw_notes_are_posted(notes) && self->result != NULL &&
        self->result->status == GW_RESULT_FAILURE)
        gw_query_note_answer(&self->query, self->view.case_index, notes);
    return scenario;
}

void gw_document_set_words(GwDocument *self, const char *title, const char *text)
{
    gw_history_set_words(self->history, title, text);
    gw_work_count_edit(self);
    emit_changed(self, GW_CHANGED_FILE);
}

void gw_document_watch(GwDocument *self, GwDocumentHandler handler, gpointer listener)
{
    g_signal_connect_object(self, "changed", G_CALLBACK(handler), listener, G_CONNECT_SWAPPED);
    handler(listener, GW_CHANGED_ALL);
}

static guint64 state(GwWork *work)
{
    return gw_history_state(GW_DOCUMENT(work)->history);
}

static const char *heading(GwWork *work)
{
    return gw_document_scenario(GW_DOCUMENT(work))->notes.title;
}

static void file_changed(GwWork *work)
{
    emit_changed(GW_DOCUMENT(work), GW_CHANGED_FILE);
}

static char *suggest_name(GwWork *work, const char *suffix)
{
    return gw_scenario_file_name(gw_document_problem(GW_DOCUMENT(work)), gw_work_origin(work)->path, suffix);
}

static gpointer copy_content(GwWork *work)
{
    return gw_document_snapshot(GW_DOCUMENT(work));
}

static char *losses(GwWork *work, GwFormat format)
{
    return format == GW_FORMAT_JUDGE_TEXT ? gw_judge_text_losses(gw_document_scenario(GW_DOCUMENT(work)))
                                          : NULL;
}

static void gw_document_finalize(GObject *object)
{
    GwDocument *self = GW_DOCUMENT(object);
    take_result(self, NULL);
    gw_query_release(&self->query);
    g_clear_pointer(&self->answer, gw_answer_unref);
    g_clear_pointer(&self->meanwhile, g_ref_string_release);
    gw_history_free(self->history);
    g_clear_pointer(&self->sweep, gw_sweep_unref);
    g_clear_pointer(&self->footage, gw_footage_unref);
    G_OBJECT_CLASS(gw_document_parent_class)->finalize(object);
}

static void gw_document_class_init(GwDocumentClass *class)
{
    GwWorkClass *work_class = GW_WORK_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = gw_document_finalize;
    work_class->state = state;
    work_class->heading = heading;
    work_class->file_changed = file_changed;
    work_class->suggest_name = suggest_name;
    work_class->copy_content = copy_content;
    work_class->encode = gw_scenario_file_encode;
    work_class->free_content = (GDestroyNotify)gw_scenario_free;
    work_class->losses = losses;
    work_class->save_title = N_("Save as .gridwalk, or as judge text under any other name");
    work_class->loss_heading = N_("Saving drops part of “%s”");
    changed_signal = GW_SIGNAL_NEW(class, "changed", 1, G_TYPE_UINT);
    notice_signal = GW_SIGNAL_NEW(class, "notice", 2, G_TYPE_STRING, G_TYPE_BOOLEAN);
    pointed_signal = GW_SIGNAL_NEW(class, "pointed", 2, G_TYPE_POINTER, G_TYPE_POINTER);
}

static void gw_document_init(GwDocument *self)
{
    self->awaited_step = GW_STEP_RESULT;
}
