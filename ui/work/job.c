#include "ui/work/job.h"

struct _GwJob {
    GObject parent;
    const GwJobKind *kind;
    GwJob **slot;
    GObject *owner; /* weak */
    gpointer data;
    GwCancel cancel;
    gboolean abandoned;
    GError *error;
};

G_DEFINE_FINAL_TYPE(GwJob, gw_job, G_TYPE_OBJECT)

static int running; /* touched on the main thread only */

GListModel *gw_jobs_on_show(void)
{
    static GListStore *jobs;
    if (jobs == NULL)
        jobs = g_list_store_new(GW_TYPE_JOB);
    return G_LIST_MODEL(jobs);
}

static void owner_gone(gpointer data, GObject *owner)
{
    GwJob *self = data;
    self->owner = NULL;
    gw_job_abandon(self);
}

static void part_from_owner(GwJob *self)
{
    if (self->slot != NULL)
        *g_steal_pointer(&self->slot) = NULL;
    if (self->owner != NULL)
        g_object_weak_unref(g_steal_pointer(&self->owner), owner_gone, self);
    guint position = 0;
    if (g_list_store_find(G_LIST_STORE(gw_jobs_on_show()), self, &position))
        g_list_store_remove(G_LIST_STORE(gw_jobs_on_show()), position);
}

static void work(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    GwJob *self = source;
    self->kind->work(self->data, &self->cancel, &self->error);
    g_task_return_boolean(task, TRUE);
}

static void finish(GObject *source, GAsyncResult *result, gpointer data)
{
    GwJob *self = GW_JOB(source);
    g_task_propagate_boolean(G_TASK(result), NULL);
    g_autoptr(GObject) owner = self->owner != NULL ? g_object_ref(self->owner) : NULL;
    part_from_owner(self);
    if (!self->abandoned)
        self->kind->done(owner, self->data, self->error);
    self->kind->free_data(self->data);
    g_clear_error(&self->error);
    running--;
}

void gw_job_start(GwJob **slot, const GwJobKind *kind, gpointer owner, gpointer data)
{
    g_autoptr(GwJob) self = g_object_new(GW_TYPE_JOB, NULL);
    self->kind = kind;
    self->slot = slot;
    self->owner = owner;
    self->data = data;
    if (slot != NULL) {
        gw_job_abandon(*slot);
        *slot = self;
    }
    if (owner != NULL)
        g_object_weak_ref(owner, owner_gone, self);
    running++;
    if (kind->doing != NULL)
        g_list_store_append(G_LIST_STORE(gw_jobs_on_show()), self);
    g_autoptr(GTask) task = g_task_new(self, NULL, finish, NULL);
    g_task_run_in_thread(task, work);
}

const GwJobKind *gw_job_kind(GwJob *job)
{
    return job->kind;
}

double gw_job_progress(GwJob *job)
{
    return job->kind->progress != NULL ? job->kind->progress(job->data) : -1;
}

void gw_job_cancel(GwJob *job)
{
    if (job != NULL)
        gw_cancel_raise(&job->cancel);
}

void gw_jobs_on_show_cancel(void)
{
    for (guint i = 0; i < g_list_model_get_n_items(gw_jobs_on_show()); i++) {
        g_autoptr(GwJob) job = g_list_model_get_item(gw_jobs_on_show(), i);
        gw_job_cancel(job);
    }
}

void gw_job_abandon(GwJob *job)
{
    if (job == NULL)
        return;
    job->abandoned = TRUE;
    gw_job_cancel(job);
    part_from_owner(job);
}

void gw_job_wait_for_all(void)
{
    while (running > 0)
        g_main_context_iteration(NULL, TRUE);
}

static void gw_job_class_init(GwJobClass *class)
{
}

static void gw_job_init(GwJob *self)
{
}
