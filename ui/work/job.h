/* Cancellable work on another thread, with its end reported on the main one. Jobs run side by side. */
#pragma once

#include <gio/gio.h>

#include "core/base/cancel.h"

#define GW_TYPE_JOB (gw_job_get_type())
G_DECLARE_FINAL_TYPE(GwJob, gw_job, GW, JOB, GObject)

typedef struct {
    /* On the other thread. It touches nothing but its data, and sets the error if it fails. */
    void (*work)(gpointer data, const GwCancel *cancel, GError **error);
    /* On the main thread, unless the job was abandoned. */
    void (*done)(gpointer owner, gpointer data, const GError *error);
    GDestroyNotify free_data; /* on the main thread, always */
    /* For work that the user asked for, and may cancel: "Saving…". NULL for the rest. */
    const char *doing;
    /* May be NULL, or says how far it is, from 0 to 1; below 0 if that is not known. On the main thread. */
    double (*progress)(gpointer data);
    /* If quitting would leave it half done, the heading of the question about that. Else NULL. */
    const char *unfinished;
} GwJobKind;

/*
 * Starts a job for an object, which abandons it by going away; with no owner, it is never abandoned. `slot`
 * may be NULL, or is a field of the owner that holds the job until it ends. A job already there is abandoned.
 */
void gw_job_start(GwJob **slot, const GwJobKind *kind, gpointer owner, gpointer data);

const GwJobKind *gw_job_kind(GwJob *job);
double gw_job_progress(GwJob *job);

/* Asks it to stop. `done` is still called. Takes NULL. */
void gw_job_cancel(GwJob *job);

/* Asks it to stop and empties its slot. `done` is not called. Takes NULL. */
void gw_job_abandon(GwJob *job);

/* The running jobs that the user asked for, the oldest first. */
GListModel *gw_jobs_on_show(void);
void gw_jobs_on_show_cancel(void);

/* Before the program ends: lets every job finish, so that none is cut off with files half made. */
void gw_job_wait_for_all(void);
