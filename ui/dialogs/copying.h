/* The quick ways out: judge text and a picture for the clipboard, and a screenshot of the whole window. */
#pragma once

#include "ui/window/window.h"

void gw_copy_judge_text(GwWindow *window);
void gw_copy_picture(GwWindow *window);
void gw_save_screenshot(GwWindow *window);

/* The window as it was last drawn; NULL if it has changed since. */
GdkTexture *gw_window_capture(GtkWindow *window);
