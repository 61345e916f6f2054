/* Closing a document or the window, after asking about every change that is not saved. */
#pragma once

#include "ui/window/window.h"

void gw_close_document(GwWindow *window);
void gw_close_window(GwWindow *window);
