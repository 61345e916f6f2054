/* In the header, while the user waits for a job: its progress, and Cancel. */
#pragma once

#include <gtk/gtk.h>

#define GW_TYPE_ACTIVITY (gw_activity_get_type())
G_DECLARE_FINAL_TYPE(GwActivity, gw_activity, GW, ACTIVITY, GtkBox)
