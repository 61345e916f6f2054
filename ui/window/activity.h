/* A strip over the board for passing notices, and for the jobs on show: their progress, and Cancel. */
#pragma once

#include <gtk/gtk.h>

#define GW_TYPE_ACTIVITY (gw_activity_get_type())
G_DECLARE_FINAL_TYPE(GwActivity, gw_activity, GW, ACTIVITY, GtkBox)

void gw_activity_notify(GwActivity *self, const char *sentence, gboolean offer_undo);

/* A notice that offers to undo is wrong once there is a newer edit. */
void gw_activity_withdraw_undo(GwActivity *self);
void gw_activity_hide_notice(GwActivity *self);
