/* The window's ways to start a user's program. Each is confined, unless the user has said otherwise. */
#pragma once

#include "ui/window/window.h"

void gw_window_run(GwWindow *window);
void gw_window_check(GwWindow *window);
/* Asks for the folder first. */
void gw_window_grade(GwWindow *window);
