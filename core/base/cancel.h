/* A flag that one thread, or a signal handler, raises and long work watches. NULL is never raised. */
#pragma once

#include <glib.h>

typedef struct {
    gint raised;
    gint64 deadline; /* on the monotonic clock, when it counts as raised; 0 for never */
} GwCancel;

static inline void gw_cancel_raise(GwCancel *cancel)
{
    g_atomic_int_set(&cancel->raised, TRUE);
}

static inline gboolean gw_cancelled(const GwCancel *cancel)
{
    return cancel != NULL && (g_atomic_int_get(&cancel->raised) ||
                              (cancel->deadline != 0 && g_get_monotonic_time() > cancel->deadline));
}
