/* Keeps a window's unsaved work in drafts as it changes, remembers what is open, and offers what a crashed
 * Gridwalk left behind. */
#pragma once

#include "ui/window/window.h"

#define GW_TYPE_RECOVERY (gw_recovery_get_type())
G_DECLARE_FINAL_TYPE(GwRecovery, gw_recovery, GW, RECOVERY, GObject)

GwRecovery *gw_recovery_start(GwWindow *window);

/* Brings back the solutions that were open when Gridwalk last ran, and if asked the documents. */
void gw_recovery_reopen(GwRecovery *self, gboolean with_documents);

/* For an end not of the user's choice: closes the window unasked, and keeps its work for the next start. */
void gw_recovery_interrupt(GwRecovery *self);

/* Once the window is gone and the jobs have ended. Leaves just the drafts to be kept, and unrefs it. */
void gw_recovery_end(GwRecovery *self);
