#include "ui/program/follower.h"

#include "core/judge/board-run.h"
#include "ui/program/recorder.h"
#include "ui/program/sweeper.h"
#include "ui/work/job.h"

/* So long a run for an earlier place may keep the newest waiting. */
enum { PATIENCE_MILLISECONDS = 1500 };

struct _GwFollower {
    GObject parent;
    GwSolution *solution;
    GwDocument *document;
    GwSweeper *sweeper;
    GwRecorder *recorder;
    GwScenario *asked; /* what the last run was given; NULL if one is due */
    int asked_case;
    GwJob *running;

    guint patience;  /* a timer, while the run is for an earlier place */
    GwReport report; /* has no program if there is none */
};

G_DEFINE_FINAL_TYPE(GwFollower, gw_follower, G_TYPE_OBJECT)

static guint changed_signal, stepped_signal;

typedef struct {
    GwCheck check;
    GwProgram *program;
    GwScenario *scenario;
    int case_index;
    GwAnswer *answer;
    GwReport report;
    GwQuery query;
} Run;

static void run_work(gpointer data, const GwCancel *cancel, GError **error)
{
    Run *run = data;
    run->check.cancel = cancel;
    run->answer =
        gw_run_on_board(&run->check, run->program, run->scenario, run->case_index, &run->report, error);
}

static void say_not_run(GwFollower *self, const GError *error)
{
    g_autoptr(GwAnswer) answer = gw_answer_new(sizeof(GwAnswer), gw_document_case(self->document), NULL);
    gw_document_set_answer(self->document,
                           gw_answer_set_trouble(answer, GW_TROUBLE_NOT_RUN, _("Not run"), error->message));
}

/* The one piece that stands elsewhere than in what was asked, if nothing else differs in that case. */
static GwPiece find_moved_piece(GwFollower *self)
{
    if (self->asked == NULL || self->asked_case != gw_document_view_state(self->document).case_index)
        return GW_NO_PIECE;
    const GwCase *then = gw_scenario_case(self->asked, self->asked_case);
    const GwCase *now = gw_document_case(self->document);
    for (GwPiece piece = {0, 0}; piece.role < now->problem->n_roles; piece.role++)
        for (piece.index = 0; piece.index < gw_case_count(then, piece.role); piece.index++)
            if (!gw_point_equal(gw_case_get(then, piece), gw_case_get(now, piece)))
                return gw_point_exists(gw_case_get(then, piece)) &&
                               gw_point_exists(gw_case_get(now, piece)) && gw_case_equal_but(then, now, piece)
                           ? piece
                           : GW_NO_PIECE;
    return GW_NO_PIECE;
}

static gboolean is_being_painted(GwFollower *self)
{
    const GwCase *now = gw_document_case(self->document);
    const GwCase *then =
        self->asked != NULL && self->asked_case == gw_document_view_state(self->document).case_index
            ? gw_scenario_case(self->asked, self->asked_case)
            : NULL;
    return then != NULL && gw_problem_is_painted(now->problem) && then->size == now->size &&
           then->columns == now->columns && memcmp(then->tiles, now->tiles, (gsize)gw_case_cells(now)) != 0;
}

/* With no piece, it is the terrain that has changed since. */
static void tell_of_earlier_place(GwFollower *self, Run *run, GwPiece moved)
{
    run->query.on_show = GW_SHOWS_LIVE;
    run->query.answer = gw_answer_ref(run->answer);
    const GwProblem *problem = run->scenario->problem;
    g_autoptr(GwResult) result = gw_solve_at_once(&run->query);
    g_autofree char *said = result != NULL ? gw_result_marked_headline(result)
                                           : g_strdup(gw_verdict_name(run->report.outcome.verdict));
    g_autofree char *sentence =
        !gw_piece_exists(moved)
            ? g_strdup_printf(_("A moment ago: %s"), said)
            : g_strdup_printf(_("Earlier, with %s at %s: %s"), gw_problem_piece_name(problem, moved).text,
                              gw_problem_point_name(problem, gw_case_get(run->query.test_case, moved)).text,
                              said);
    gw_document_set_meanwhile(self->document, sentence);
}

static void start_run(GwFollower *self);

static void run_done(gpointer owner, gpointer data, const GError *error)
{
    GwFollower *self = owner;
    Run *run = data;
    if (self->patience != 0) {
        const GwPiece moved = find_moved_piece(self);
        if (error == NULL && (gw_piece_exists(moved) || is_being_painted(self)))
            tell_of_earlier_place(self, run, moved);
        start_run(self);
        return;
    }
    gw_report_clear(&self->report);
    if (error != NULL) {
        say_not_run(self, error);
    } else {
        self->report = run->report;
        run->report = (GwReport){0};
        gw_sweeper_note_run(self->sweeper, self->report.outcome.verdict);
        gw_document_set_answer(self->document, run->answer);
    }
    gw_document_set_meanwhile(self->document, NULL);
    g_signal_emit(self, changed_signal, 0);
}

static void run_free(gpointer data)
{
    Run *run = data;
    gw_query_release(&run->query);
    gw_report_clear(&run->report);
    g_clear_pointer(&run->answer, gw_answer_unref);
    gw_scenario_free(run->scenario);
    gw_program_unref(run->program);
    g_free(run);
}

/* A strategy is nothing to a program, and nor is a piece that its answer leaves free. */
static gboolean was_asked(GwFollower *self)
{
    const GwScenario *now = gw_document_scenario(self->document);
    const GwAnswer *answer = gw_document_answer(self->document);
    if (self->asked == NULL || self->asked_case != gw_document_view_state(self->document).case_index ||
        gw_scenario_count(now) != gw_scenario_count(self->asked))
        return FALSE;
    for (int i = 0; i < now->problem->n_settings; i++)
        if (now->problem->settings[i].fixed_by_contest && now->settings[i] != self->asked->settings[i])
            return FALSE;
    for (int i = 0; i < gw_scenario_count(now); i++)
        if (!gw_case_equal_but(gw_scenario_case(now, i), gw_scenario_case(self->asked, i),
                               i == self->asked_case && answer != NULL ? answer->free_piece : GW_NO_PIECE))
            return FALSE;
    return TRUE;
}

/* A board that no longer fits its problem's file keeps an earlier version, which the program is not for. */
static gboolean is_for_the_document(GwFollower *self)
{
    return gw_solution_terms(self->solution).problem == gw_document_problem(self->document);
}

static void start_run(GwFollower *self)
{
    static const GwJobKind kind = {run_work, run_done, run_free};
    g_clear_handle_id(&self->patience, g_source_remove);
    gw_job_abandon(self->running);
    g_clear_pointer(&self->asked, gw_scenario_free);
    gw_document_set_answer(self->document, NULL);
    if (gw_solution_error(self->solution) != NULL)
        say_not_run(self, gw_solution_error(self->solution));
    if (gw_solution_program(self->solution) == NULL || !is_for_the_document(self))
        return;
    self->asked = gw_scenario_copy(gw_document_scenario(self->document));
    self->asked_case = gw_document_view_state(self->document).case_index;
    GwQuery query = gw_query(self->asked, self->asked_case, GW_DEPTH_EXPLAINED);
    query.focus = gw_document_query(self->document)->focus;
    Run *run = g_new(Run, 1);
    *run = (Run){gw_solution_terms(self->solution), gw_program_ref(gw_solution_program(self->solution)),
                 gw_scenario_copy(self->asked), self->asked_case, .query = gw_query_hold(&query)};
    gw_job_start(&self->running, &kind, self, run);
}

static void lose_patience(gpointer data)
{
    GwFollower *self = data;
    self->patience = 0;
    start_run(self);
}

static void follow(GwFollower *self)
{
    if (self->document == NULL)
        return;
    if (was_asked(self)) {
        g_clear_handle_id(&self->patience, g_source_remove);
    } else if (self->running == NULL ||
               !(gw_piece_exists(find_moved_piece(self)) || is_being_painted(self))) {
        gw_document_set_meanwhile(self->document, NULL);
        start_run(self);
    } else if (self->patience == 0) {
        self->patience = g_timeout_add_once(PATIENCE_MILLISECONDS, lose_patience, self);
    }
}

static void document_changed(GwFollower *self, GwChanges changes)
{
    if (changes & (GW_CHANGED_SCENARIO | GW_CHANGED_CASE))
        follow(self);
    if (changes & GW_CHANGED_STEP)
        g_signal_emit(self, stepped_signal, 0);
}

static void start_afresh(GwFollower *self)
{
    g_clear_pointer(&self->asked, gw_scenario_free);
    gw_report_clear(&self->report);
    follow(self);
    gw_sweeper_set_document(self->sweeper, self->document);
    g_signal_emit(self, changed_signal, 0);
}

static void offer_mine(GwFollower *self)
{
    if (self->document != NULL)
        gw_document_offer_mine(self->document, gw_solution_state(self->solution) != GW_SOLUTION_IDLE &&
                                                   is_for_the_document(self));
}

static void run_asked_for(GwFollower *self)
{
    if (self->document == NULL)
        return;
    /* Unless a new program has just been started on the board. */
    if (self->running == NULL) {
        g_clear_pointer(&self->asked, gw_scenario_free);
        follow(self);
    }
    GwViewState view = gw_document_view_state(self->document);
    view.on_show = GW_SHOWS_LIVE;
    gw_document_set_view_state(self->document, view);
}

void gw_follower_set_document(GwFollower *self, GwDocument *document)
{
    if (document == self->document)
        return;
    if (self->document != NULL)
        g_signal_handlers_disconnect_by_data(self->document, self);
    g_set_object(&self->document, document);
    g_signal_connect_object(document, "changed", G_CALLBACK(document_changed), self, G_CONNECT_SWAPPED);
    start_afresh(self);
    offer_mine(self);
    gw_recorder_set_document(self->recorder, document);
    g_signal_emit(self, stepped_signal, 0);
}

GwDocument *gw_follower_document(GwFollower *self)
{
    return self->document;
}

const GwReport *gw_follower_report(GwFollower *self)
{
    return self->report.program != NULL ? &self->report : NULL;
}

GwFollower *gw_follower_new(GwSolution *solution)
{
    GwFollower *self = g_object_new(GW_TYPE_FOLLOWER, NULL);
    self->solution = g_object_ref(solution);
    self->sweeper = gw_sweeper_new(solution);
    self->recorder = gw_recorder_new(solution);
    g_signal_connect_object(solution, "changed", G_CALLBACK(offer_mine), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(solution, "built", G_CALLBACK(start_afresh), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(solution, "run", G_CALLBACK(run_asked_for), self, G_CONNECT_SWAPPED);
    return self;
}

static void gw_follower_finalize(GObject *object)
{
    GwFollower *self = GW_FOLLOWER(object);
    g_clear_handle_id(&self->patience, g_source_remove);
    g_object_unref(self->sweeper);
    g_object_unref(self->recorder);
    g_object_unref(self->solution);
    g_clear_object(&self->document);
    g_clear_pointer(&self->asked, gw_scenario_free);
    gw_report_clear(&self->report);
    G_OBJECT_CLASS(gw_follower_parent_class)->finalize(object);
}

static void gw_follower_class_init(GwFollowerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = gw_follower_finalize;
    changed_signal = GW_SIGNAL_NEW(class, "changed", 0);
    stepped_signal = GW_SIGNAL_NEW(class, "stepped", 0);
}

static void gw_follower_init(GwFollower *self)
{
}
