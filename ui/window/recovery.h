/* Keeps a window's unsaved work in drafts as it changes, and offers what a crashed Gridwalk left behind. */
#pragma once

#include "ui/window/window.h"

typedef struct GwRecovery GwRecovery;

GwRecovery *gw_recovery_start(GwWindow *window);

/* For an end that the user did not choose: writes the drafts now, and leaves them for the next start. */
void gw_recovery_keep(GwRecovery *self);

/* Once the window is gone. Deletes the drafts, unless they were to be kept. */
void gw_recovery_end(GwRecovery *self);
