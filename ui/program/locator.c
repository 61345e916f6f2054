#include "ui/program/locator.h"

#include "core/judge/locating/locate.h"
#include "core/judge/locating/mend.h"
#include "ui/work/job.h"

struct _GwLocator {
    GObject parent;
    GwSolution *solution;
    GwReport *report;
    GwLocatorState state;
    GwJob *job;
};

G_DEFINE_FINAL_TYPE(GwLocator, gw_locator, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct {
    GwCheck check;
    GwReport *report;
    GwWhere *where;
    gboolean is_proved;
} Search;

void gw_shared_report_release(GwReport *report)
{
    g_rc_box_release_full(report, (GDestroyNotify)gw_report_clear);
}

static void search_free(gpointer data)
{
    Search *search = data;
    g_clear_pointer(&search->where, gw_where_free);
    gw_shared_report_release(search->report);
    g_free(search);
}

static void enter(GwLocator *self, GwLocatorState state, const GwJobKind *kind)
{
    self->state = state;
    gw_job_abandon(self->job);
    if (kind != NULL) {
        Search *search = g_new(Search, 1);
        *search = (Search){gw_solution_terms(self->solution), g_rc_box_acquire(self->report)};
        gw_job_start(&self->job, kind, self, search);
    }
    g_signal_emit(self, changed_signal, 0);
}

static void prove_work(gpointer data, const GwCancel *cancel, GError **error)
{
    Search *search = data;
    const GwWhere *where = search->report->where;
    search->check.cancel = cancel;
    search->is_proved =
        gw_prove_mend(&search->check, search->report->program, where->line, where->mended_line);
}

static void prove_done(gpointer owner, gpointer data, const GError *error)
{
    enter(owner, ((Search *)data)->is_proved ? GW_LOCATOR_OFFERS_MEND : GW_LOCATOR_IDLE, NULL);
}

static void locate_work(gpointer data, const GwCancel *cancel, GError **error)
{
    Search *search = data;
    search->check.cancel = cancel;
    search->where = gw_locate(&search->check, search->report);
}

static void locate_done(gpointer owner, gpointer data, const GError *error)
{
    static const GwJobKind proving = {prove_work, prove_done, search_free};
    GwLocator *self = owner;
    gw_report_take_where(self->report, g_steal_pointer(&((Search *)data)->where));
    if (self->report->where->mended_line != NULL)
        enter(self, GW_LOCATOR_PROVING, &proving);
    else
        enter(self, GW_LOCATOR_IDLE, NULL);
}

void gw_locator_set_report(GwLocator *self, GwReport *report)
{
    static const GwJobKind locating = {locate_work, locate_done, search_free};
    g_clear_pointer(&self->report, gw_shared_report_release);
    self->report = report != NULL ? g_rc_box_acquire(report) : NULL;
    if (report != NULL)
        enter(self, GW_LOCATOR_LOOKING, &locating);
    else
        enter(self, GW_LOCATOR_IDLE, NULL);
}

void gw_locator_stop(GwLocator *self)
{
    if (self->job != NULL)
        enter(self, GW_LOCATOR_IDLE, NULL);
}

const GwWhere *gw_locator_where(GwLocator *self)
{
    return self->report != NULL ? self->report->where : NULL;
}

GwSourceFile *gw_locator_source(GwLocator *self)
{
    const GwWhere *where = gw_locator_where(self);
    return where != NULL
               ? gw_solution_find_source(self->solution, self->report->program->snapshot, where->line.source)
               : NULL;
}

GwLocatorState gw_locator_state(GwLocator *self)
{
    return self->state >= GW_LOCATOR_OFFERS_MEND && gw_locator_source(self) == NULL ? GW_LOCATOR_IDLE
                                                                                    : self->state;
}

void gw_locator_show_mend(GwLocator *self)
{
    g_return_if_fail(self->state == GW_LOCATOR_OFFERS_MEND);
    enter(self, GW_LOCATOR_SHOWS_MEND, NULL);
}

GwLocator *gw_locator_new(GwSolution *solution)
{
    GwLocator *self = g_object_new(GW_TYPE_LOCATOR, NULL);
    self->solution = g_object_ref(solution);
    return self;
}

static void gw_locator_finalize(GObject *object)
{
    GwLocator *self = GW_LOCATOR(object);
    g_clear_pointer(&self->report, gw_shared_report_release);
    g_object_unref(self->solution);
    G_OBJECT_CLASS(gw_locator_parent_class)->finalize(object);
}

static void gw_locator_class_init(GwLocatorClass *class)
{
    G_OBJECT_CLASS(class)->finalize = gw_locator_finalize;
    changed_signal = GW_SIGNAL_NEW(class, "changed", 0);
}

static void gw_locator_init(GwLocator *self)
{
}
