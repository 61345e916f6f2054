/*
 * For ThreadSanitizer. GLib's locks and counts are bare futexes and atomics in a library that it cannot see
 * into, so it would report all that they guard. These stand in front of the few that Gridwalk relies on, and
 * tell it.
 */
#include <dlfcn.h>
#include <gio/gio.h>

void __tsan_acquire(void *address);
void __tsan_release(void *address);

#define REAL(function) ((__typeof__(&(function)))dlsym(RTLD_NEXT, #function))

void g_mutex_lock(GMutex *mutex)
{
    REAL(g_mutex_lock)(mutex);
    __tsan_acquire(mutex);
}

void g_mutex_unlock(GMutex *mutex)
{
    __tsan_release(mutex);
    REAL(g_mutex_unlock)(mutex);
}

gboolean g_cond_wait_until(GCond *cond, GMutex *mutex, gint64 end_time)
{
    __tsan_release(mutex);
    const gboolean signalled = REAL(g_cond_wait_until)(cond, mutex, end_time);
    __tsan_acquire(mutex);
    return signalled;
}

gboolean g_atomic_ref_count_dec(gatomicrefcount *arc)
{
    __tsan_release(arc);
    const gboolean was_last = REAL(g_atomic_ref_count_dec)(arc);
    if (was_last)
        __tsan_acquire(arc);
    return was_last;
}

void g_atomic_rc_box_release_full(gpointer mem_block, GDestroyNotify clear_func)
{
    __tsan_release(mem_block);
    __tsan_acquire(mem_block);
    REAL(g_atomic_rc_box_release_full)(mem_block, clear_func);
}

gboolean(g_once_init_enter)(volatile void *location)
{
    const gboolean is_first = REAL(g_once_init_enter)(location);
    __tsan_acquire((void *)location);
    return is_first;
}

void(g_once_init_leave)(volatile void *location, gsize result)
{
    __tsan_release((void *)location);
    REAL(g_once_init_leave)(location, result);
}

static void enter_task(GTask *task, gpointer source_object, gpointer task_data, GCancellable *cancellable)
{
    __tsan_acquire(task);
    ((GTaskThreadFunc)g_task_get_source_tag(task))(task, source_object, task_data, cancellable);
}

void g_task_run_in_thread(GTask *task, GTaskThreadFunc task_func)
{
    g_task_set_source_tag(task, (gpointer)task_func);
    __tsan_release(task);
    REAL(g_task_run_in_thread)(task, enter_task);
}

void g_task_return_boolean(GTask *task, gboolean result)
{
    __tsan_release(task);
    REAL(g_task_return_boolean)(task, result);
}

gboolean g_task_propagate_boolean(GTask *task, GError **error)
{
    __tsan_acquire(task);
    return REAL(g_task_propagate_boolean)(task, error);
}
