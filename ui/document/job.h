/* Work on another thread that can be cancelled, with its end reported on the main one. */
#pragma once

#include <gio/gio.h>

#include "core/base/cancel.h"

typedef struct GwJob GwJob;

typedef struct {
    /* On the other thread. It touches nothing but its data, and sets the error if it fails. */
    void (*work)(gpointer data, const GwCancel *cancel, GError **error);
    /* On the main thread, unless the job was abandoned. */
    void (*done)(gpointer owner, gpointer data, const GError *error);
    GDestroyNotify free_data; /* on the main thread, always */
} GwJobKind;

/*
 * Starts a job, and keeps it in `*slot` until it ends; `slot` may be NULL. An owner that goes away first must
 * abandon its jobs. A job that is already in the slot is abandoned.
 */
void gw_job_start(GwJob **slot, const GwJobKind *kind, gpointer owner, gpointer data);

/* Asks it to stop. `done` is still called. Takes NULL. */
void gw_job_cancel(GwJob *job);

/* Asks it to stop and empties the slot. `done` is not called. */
void gw_job_abandon(GwJob **slot);

/* Before the program ends: lets every job finish, so that none is cut off with files half made. */
void gw_job_wait_for_all(void);
