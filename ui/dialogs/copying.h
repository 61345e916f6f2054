/* The quick ways out: judge text and a picture for the clipboard, and a screenshot of the whole window. */
#pragma once

#include "ui/board/canvas.h"

void gw_copy_judge_text(GtkWindow *window, GwDocument *document);
void gw_copy_picture(GtkWindow *window, GwCanvas *canvas);
void gw_save_screenshot(GtkWindow *window);

/* The window as it was last drawn; NULL if it has changed since. */
GdkTexture *gw_window_capture(GtkWindow *window);
