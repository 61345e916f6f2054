/* The manual, the list of keys, and the about box. */
#pragma once

#include "ui/window/window.h"

void gw_window_show_manual(GwWindow *window);
void gw_window_show_shortcuts(GwWindow *window);
void gw_window_show_about(GwWindow *window);
