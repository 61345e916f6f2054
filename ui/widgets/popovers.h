/* The ways in which a popover can leave a window deaf, mended for every popover at once. */
#pragma once

#include <gtk/gtk.h>

/* `refocus` is the action of a window that gives the focus to its usual widget. */
void gw_popovers_guard(const char *refocus);
