/* A strip over the board for passing notices, and for work in the background: its progress, and a way to
 * cancel it. */
#pragma once

#include <gtk/gtk.h>

#include "ui/document/job.h"

#define GW_TYPE_ACTIVITY (gw_activity_get_type())
G_DECLARE_FINAL_TYPE(GwActivity, gw_activity, GW, ACTIVITY, GtkBox)

void gw_activity_notify(GwActivity *self, const char *sentence, gboolean offer_undo);

/* A notice that offers to undo is wrong once there is a newer edit. */
void gw_activity_withdraw_undo(GwActivity *self);

/* How far a job is: `*done` is counted up by its thread, toward `total`. Zeroed if that is not known. */
typedef struct {
    const gint *done;
    int total;
} GwProgress;

/* Runs a job once those before it have ended, and shows it if it takes more than a moment. */
void gw_activity_run(GwActivity *self, const char *doing, GwProgress progress, const GwJobKind *kind,
                     gpointer owner, gpointer data);

void gw_activity_abandon_all(GwActivity *self);
