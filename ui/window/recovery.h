/* Keeps a window's unsaved work in drafts as it changes, and offers what a crashed Gridwalk left behind. */
#pragma once

#include "ui/window/window.h"

#define GW_TYPE_RECOVERY (gw_recovery_get_type())
G_DECLARE_FINAL_TYPE(GwRecovery, gw_recovery, GW, RECOVERY, GObject)

GwRecovery *gw_recovery_start(GwWindow *window);

/* For an end that the user did not choose: closes the window unasked, and leaves its work for the next start.
 */
void gw_recovery_interrupt(GwRecovery *self);

/* Once the window is gone and the jobs have ended. Leaves just the drafts that are to be kept, and unrefs it.
 */
void gw_recovery_end(GwRecovery *self);
