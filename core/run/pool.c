#include "core/run/pool.h"

enum { CANCEL_POLL_MICROSECONDS = 10000 };

typedef enum { WAITING, RUNNING, ENDED } State;

struct GwTask {
    GwUrgency urgency;
    GwTaskFunc work;
    gpointer data;
    GwCancel cancel;
    State state;
};

/* GThreadPool cannot take a task back, so tasks wait here, and its threads are only woken. */
static GMutex lock;
static GCond ended;
static GQueue waiting;

int gw_pool_size(void)
{
    return (int)g_get_num_processors();
}

static void run_next(gpointer unused, gpointer data)
{
    g_mutex_lock(&lock);
    GwTask *task = g_queue_pop_head(&waiting);
    if (task != NULL) {
        task->state = RUNNING;
        g_mutex_unlock(&lock);
        task->work(task->data, &task->cancel);
        g_mutex_lock(&lock);
        task->state = ENDED;
        g_cond_broadcast(&ended);
    }
    g_mutex_unlock(&lock);
}

static int goes_before(gconstpointer queued, gconstpointer task, gpointer data)
{
    return ((const GwTask *)queued)->urgency >= ((const GwTask *)task)->urgency ? -1 : 1;
}

GwTask *gw_pool_submit(GwUrgency urgency, GwTaskFunc work, gpointer data)
{
    static GThreadPool *threads;
    GwTask *task = g_new(GwTask, 1);
    *task = (GwTask){urgency, work, data};
    g_mutex_lock(&lock);
    if (threads == NULL)
        threads = g_thread_pool_new(run_next, NULL, gw_pool_size(), FALSE, NULL);
    g_queue_insert_sorted(&waiting, task, goes_before, NULL);
    g_thread_pool_push(threads, &waiting, NULL);
    g_mutex_unlock(&lock);
    return task;
}

static void cancel_locked(GwTask *task)
{
    gw_cancel_raise(&task->cancel);
    if (task->state == WAITING) {
        g_queue_remove(&waiting, task);
        task->state = ENDED;
    }
}

void gw_task_cancel(GwTask *task)
{
    g_mutex_lock(&lock);
    cancel_locked(task);
    g_mutex_unlock(&lock);
}

gboolean gw_task_has_ended(GwTask *task)
{
    g_mutex_lock(&lock);
    const gboolean has_ended = task->state == ENDED;
    g_mutex_unlock(&lock);
    return has_ended;
}

gboolean gw_task_finish(GwTask *task, const GwCancel *cancel)
{
    g_mutex_lock(&lock);
    for (;;) {
        if (gw_cancelled(cancel))
            cancel_locked(task);
        if (task->state == ENDED)
            break;
        g_cond_wait_until(&ended, &lock, g_get_monotonic_time() + CANCEL_POLL_MICROSECONDS);
    }
    g_mutex_unlock(&lock);
    const gboolean whole = !gw_cancelled(&task->cancel);
    g_free(task);
    return whole;
}
