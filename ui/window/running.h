/* The window's ways to start a user's program. Each is confined, unless the user has said otherwise. */
#pragma once

#include "ui/window/window.h"

void gw_window_run(GwWindow *window);
void gw_window_check(GwWindow *window);
/* These ask for a folder, or for an archive. */
void gw_window_grade(GwWindow *window);
void gw_window_grade_download(GwWindow *window);

/* For an archive that was opened or dropped, which runs nothing unasked. */
void gw_window_offer_to_grade(GwWindow *window, const char *path);
