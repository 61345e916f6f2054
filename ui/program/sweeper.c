#include "ui/program/sweeper.h"

#include "core/judge/sweeping.h"
#include "ui/work/job.h"

/* The board must rest so long before a sweep starts, and what it has found is fetched as often. */
enum { TICK_MILLISECONDS = 100 };

typedef struct {
    GwCheck check;
    GwProgram *program;
    GwQuery query;
    GwSweepOrder order;
    GwSweep *newest; /* handed from its thread to the main one */
} Sweeping;

struct _GwSweeper {
    GObject parent;
    GwSolution *solution;
    GwDocument *document;
    gboolean timed_out;
    GwSweep *ordered; /* empty, and stands for the sweep that is on its way or done; may be NULL */
    guint timer;
    GwJob *job;
    Sweeping *sweeping; /* the job's */
};

G_DEFINE_FINAL_TYPE(GwSweeper, gw_sweeper, G_TYPE_OBJECT)

/* Kept on each document. The region is nothing until its board has been laid out. */
typedef struct {
    GwRegion region;
    GwSweeper *sweeper; /* may be NULL */
} View;

static View *view_of(GwDocument *document)
{
    if (g_object_get_data(G_OBJECT(document), "view") == NULL)
        g_object_set_data_full(G_OBJECT(document), "view",
                               g_memdup2(&(View){{{0, -1}, {0, -1}}}, sizeof(View)), g_free);
    return g_object_get_data(G_OBJECT(document), "view");
}

/* Takes the sweep. */
static void hand_over(Sweeping *sweeping, GwSweep *sweep)
{
    GwSweep *unseen = g_atomic_pointer_exchange(&sweeping->newest, sweep);
    g_clear_pointer(&unseen, gw_sweep_unref);
}

static void note_progress(const GwSweep *sweep, gpointer sweeping)
{
    hand_over(sweeping, gw_sweep_copy(sweep));
}

static void sweep_work(gpointer data, const GwCancel *cancel, GError **error)
{
    Sweeping *sweeping = data;
    sweeping->check.cancel = cancel;
    hand_over(sweeping,
              gw_sweep_run(&sweeping->check, sweeping->program, &sweeping->query, &sweeping->order, error));
}

static gboolean fetch(gpointer data)
{
    GwSweeper *self = data;
    g_autoptr(GwSweep) sweep = g_atomic_pointer_exchange(&self->sweeping->newest, NULL);
    if (sweep != NULL)
        gw_document_set_sweep(self->document, sweep);
    return G_SOURCE_CONTINUE;
}

static void give_up(GwSweeper *self, const char *why)
{
    g_autoptr(GwSweep) empty = gw_sweep_copy(self->ordered);
    empty->is_finished = TRUE;
    empty->remark = g_strdup(why);
    gw_document_set_sweep(self->document, empty);
}

static void sweep_done(gpointer owner, gpointer data, const GError *error)
{
    GwSweeper *self = owner;
    g_clear_handle_id(&self->timer, g_source_remove);
    if (error != NULL)
        give_up(self, error->message);
    else
        fetch(self);
}

static void sweeping_free(gpointer data)
{
    Sweeping *sweeping = data;
    hand_over(sweeping, NULL);
    gw_query_release(&sweeping->query);
    gw_program_unref(sweeping->program);
    g_free(sweeping);
}

static void start(gpointer data)
{
    static const GwJobKind kind = {sweep_work, sweep_done, sweeping_free};
    GwSweeper *self = data;
    self->timer = g_timeout_add(TICK_MILLISECONDS, fetch, self);
    gw_job_start(&self->job, &kind, self, self->sweeping);
}

static void call_off(GwSweeper *self)
{
    if (self->timer != 0 && self->job == NULL)
        sweeping_free(self->sweeping);
    g_clear_handle_id(&self->timer, g_source_remove);
    gw_job_abandon(self->job);
    g_clear_pointer(&self->ordered, gw_sweep_unref);
}

static GwRegion region_in_view(GwDocument *document)
{
    const GwRegion open = gw_case_open_region(gw_document_case(document));
    const GwRegion view = view_of(document)->region;
    return (GwRegion){gw_range_overlap(view.x, open.x), gw_range_overlap(view.y, open.y)};
}

/* A sweep that has every place can only be made smaller by a closer view. */
static gboolean covers(const GwSweep *sweep, GwRegion region)
{
    const GwRegion within = {gw_range_overlap(region.x, sweep->region.x),
                             gw_range_overlap(region.y, sweep->region.y)};
    return memcmp(sweep->is_finished && sweep->step == 1 && sweep->asked > 0 ? &within : &sweep->region,
                  &region, sizeof region) == 0;
}

static void consider(GwSweeper *self)
{
    const GwQuery *query = gw_document_query(self->document);
    const GwRegion region = region_in_view(self->document);
    const gboolean is_wanted = gw_query_shows_sweep(query) && gw_solution_program(self->solution) != NULL;
    if (is_wanted && gw_sweep_is_about(self->ordered, query->test_case, query->focus) &&
        (covers(self->ordered, region) ||
         (self->timer == 0 && query->sweep != NULL && covers(query->sweep, region))))
        return;
    call_off(self);
    if (!is_wanted || query->answer == NULL)
        return;
    self->ordered = gw_sweep_new(query->test_case, query->focus, region);
    if (self->timed_out) {
        give_up(self, _("There is no sweep while it runs out of time on this board."));
        return;
    }
    self->sweeping = g_new(Sweeping, 1);
    *self->sweeping = (Sweeping){gw_solution_terms(self->solution),
                                 gw_program_ref(gw_solution_program(self->solution)),
                                 gw_query_hold(query),
                                 {region, TRUE, note_progress, self->sweeping}};
    self->timer = g_timeout_add_once(TICK_MILLISECONDS, start, self);
}

void gw_sweeper_note_view(GwDocument *document, GwRegion region)
{
    View *view = view_of(document);
    const gboolean has_moved = memcmp(&region, &view->region, sizeof region) != 0;
    view->region = region;
    if (has_moved && view->sweeper != NULL)
        consider(view->sweeper);
}

void gw_sweeper_note_run(GwSweeper *self, GwVerdict verdict)
{
    /* A sweep that was given up on may be possible now. */
    if (self->timed_out && self->job == NULL &&
        (self->document == NULL || gw_document_query(self->document)->sweep == NULL ||
         gw_document_query(self->document)->sweep->asked == 0))
        call_off(self);
    self->timed_out = verdict == GW_VERDICT_TIME_LIMIT;
}

void gw_sweeper_set_document(GwSweeper *self, GwDocument *document)
{
    call_off(self);
    if (self->document != NULL) {
        g_signal_handlers_disconnect_by_data(self->document, self);
        view_of(self->document)->sweeper = NULL;
    }
    g_set_object(&self->document, document);
    if (document == NULL)
        return;
    gw_document_set_sweep(document, NULL);
    g_signal_connect_object(document, "changed", G_CALLBACK(consider), self, G_CONNECT_SWAPPED);
    view_of(document)->sweeper = self;
}

GwSweeper *gw_sweeper_new(GwSolution *solution)
{
    GwSweeper *self = g_object_new(GW_TYPE_SWEEPER, NULL);
    self->solution = g_object_ref(solution);
    return self;
}

static void gw_sweeper_dispose(GObject *object)
{
    GwSweeper *self = GW_SWEEPER(object);
    gw_sweeper_set_document(self, NULL);
    g_clear_object(&self->solution);
    G_OBJECT_CLASS(gw_sweeper_parent_class)->dispose(object);
}

static void gw_sweeper_class_init(GwSweeperClass *class)
{
    G_OBJECT_CLASS(class)->dispose = gw_sweeper_dispose;
}

static void gw_sweeper_init(GwSweeper *self)
{
}
