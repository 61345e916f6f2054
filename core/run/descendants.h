/* For the warden: the processes that it started, and all that those started. Linux only. */
#pragma once

#include <glib.h>

typedef struct {
    int cpu_ms, memory_mib;
} GwResourceUse;

/* What they use now, together. */
GwResourceUse gw_descendants_use(void);

/* Kills and reaps them all. Returns their total time, and the peak memory of the largest. */
GwResourceUse gw_descendants_end(void);
