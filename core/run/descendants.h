/* For the warden: the processes that it started, and all that those started. Linux only. */
#pragma once

#include <glib.h>

typedef struct {
    int cpu_ms, memory_mib;
    gboolean wants_to_run; /* some thread is running, or is only waiting for a processor or the disk */
    int tasks;             /* the threads of them all */
} GwResourceUse;

typedef struct GwDescendants GwDescendants;

GwDescendants *gw_descendants_new(GPid child);

/* What they use now, together. A page that several share counts once, in a figure above the known peak. */
GwResourceUse gw_descendants_use(GwDescendants *self, int known_peak_mib);

/* Kills and reaps them all, and frees it. Returns their total time, and the peak memory of the largest. */
GwResourceUse gw_descendants_end(GwDescendants *self);
