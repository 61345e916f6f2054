#include "ui/document/job.h"

struct GwJob {
    const GwJobKind *kind;
    GwJob **slot;
    gpointer owner, data;
    GwCancel cancel;
    gboolean abandoned;
    GError *error;
};

static int running; /* touched on the main thread only */

static void work(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    GwJob *job = data;
    job->kind->work(job->data, &job->cancel, &job->error);
    g_task_return_boolean(task, TRUE);
}

static void finish(GObject *source, GAsyncResult *result, gpointer data)
{
    GwJob *job = data;
    if (job->slot != NULL)
        *job->slot = NULL;
    if (!job->abandoned)
        job->kind->done(job->owner, job->data, job->error);
    job->kind->free_data(job->data);
    g_clear_error(&job->error);
    g_free(job);
    running--;
}

void gw_job_start(GwJob **slot, const GwJobKind *kind, gpointer owner, gpointer data)
{
    GwJob *job = g_new(GwJob, 1);
    *job = (GwJob){.kind = kind, .slot = slot, .owner = owner, .data = data};
    if (slot != NULL) {
        gw_job_abandon(slot);
        *slot = job;
    }
    running++;
    g_autoptr(GTask) task = g_task_new(NULL, NULL, finish, job);
    g_task_set_task_data(task, job, NULL);
    g_task_run_in_thread(task, work);
}

void gw_job_cancel(GwJob *job)
{
    if (job != NULL)
        gw_cancel_raise(&job->cancel);
}

void gw_job_abandon(GwJob **slot)
{
    GwJob *job = g_steal_pointer(slot);
    if (job == NULL)
        return;
    job->slot = NULL;
    job->abandoned = TRUE;
    gw_job_cancel(job);
}

void gw_job_wait_for_all(void)
{
    while (running > 0)
        g_main_context_iteration(NULL, TRUE);
}
