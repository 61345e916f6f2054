#include "ui/program/recorder.h"

#include "core/judge/board-run.h"
#include "ui/work/job.h"

/* So long an answer must have stood. In a drag, none does. */
enum { QUIET_MILLISECONDS = 150 };

typedef struct {
    GwCheck check;
    GwProgram *program;
    GwScenario *scenario;
    int case_index;
    GwQuery query; /* if it has footage, that is only read again */
    GwStoreChoice choice;
    GwFootage *footage;
} Take;

struct _GwRecorder {
    GObject parent;
    GwSolution *solution;
    GwDocument *document;
    guint quiet;
    GwJob *job;
    const Take *take; /* the job's */
};

G_DEFINE_FINAL_TYPE(GwRecorder, gw_recorder, G_TYPE_OBJECT)

static void take_work(gpointer data, const GwCancel *cancel, GError **error)
{
    Take *take = data;
    take->check.cancel = cancel;
    take->footage =
        take->query.footage != NULL
            ? gw_read_again(&take->check, take->program, gw_query_inside(&take->query), take->choice)
            : gw_record_on_board(&take->check, take->program, take->scenario, take->case_index,
                                 take->query.answer, take->choice);
}

static void take_done(gpointer owner, gpointer data, const GError *error)
{
    gw_document_set_footage(GW_RECORDER(owner)->document, ((Take *)data)->footage);
}

static void take_free(gpointer data)
{
    Take *take = data;
    g_clear_pointer(&take->footage, gw_footage_unref);
    gw_query_release(&take->query);
    gw_scenario_free(take->scenario);
    g_clear_pointer(&take->program, gw_program_unref);
    g_free(take);
}

static void start(gpointer data)
{
    static const GwJobKind kind = {take_work, take_done, take_free};
    GwRecorder *self = data;
    GwProgram *program = gw_solution_program(self->solution);
    const GwViewState view = gw_document_view_state(self->document);
    Take *take = g_new(Take, 1);
    *take = (Take){gw_solution_terms(self->solution),
                   program != NULL ? gw_program_ref(program) : NULL,
                   gw_scenario_copy(gw_document_scenario(self->document)),
                   view.case_index,
                   gw_query_hold(gw_document_query(self->document)),
                   view.stores};
    self->quiet = 0;
    self->take = take;
    gw_job_start(&self->job, &kind, self, take);
}

static void call_off(GwRecorder *self)
{
    g_clear_handle_id(&self->quiet, g_source_remove);
    gw_job_abandon(self->job);
}

static gboolean is_chosen(GwRecorder *self, GwStoreChoice choice)
{
    const GwStoreChoice chosen = gw_document_view_state(self->document).stores;
    return memcmp(&choice, &chosen, sizeof choice) == 0;
}

static void document_changed(gpointer listener, GwChanges changes)
{
    GwRecorder *self = listener;
    if (!(changes & (GW_CHANGED_RESULT | GW_CHANGED_VIEW)))
        return;
    const GwQuery *query = gw_document_query(self->document);
    const GwInside *inside = gw_query_inside(query);
    const gboolean is_wanted = query->story == &gw_story_inside && query->answer != NULL &&
                               (inside != NULL ? !is_chosen(self, inside->choice) : query->footage == NULL);
    if (is_wanted && self->job != NULL && self->take->query.answer == query->answer &&
        is_chosen(self, self->take->choice) && !(changes & GW_CHANGED_SCENARIO))
        return;
    call_off(self);
    if (is_wanted)
        self->quiet = g_timeout_add_once(QUIET_MILLISECONDS, start, self);
}

void gw_recorder_set_document(GwRecorder *self, GwDocument *document)
{
    call_off(self);
    if (self->document != NULL)
        g_signal_handlers_disconnect_by_data(self->document, self);
    g_set_object(&self->document, document);
    gw_document_watch(document, document_changed, self);
}

GwRecorder *gw_recorder_new(GwSolution *solution)
{
    GwRecorder *self = g_object_new(GW_TYPE_RECORDER, NULL);
    self->solution = g_object_ref(solution);
    return self;
}

static void gw_recorder_finalize(GObject *object)
{
    GwRecorder *self = GW_RECORDER(object);
    g_clear_handle_id(&self->quiet, g_source_remove);
    g_object_unref(self->solution);
    g_clear_object(&self->document);
    G_OBJECT_CLASS(gw_recorder_parent_class)->finalize(object);
}

static void gw_recorder_class_init(GwRecorderClass *class)
{
    G_OBJECT_CLASS(class)->finalize = gw_recorder_finalize;
}

static void gw_recorder_init(GwRecorder *self)
{
}
