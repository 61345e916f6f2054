/* The ways in which a popover can leave a window deaf, mended for every popover at once. */
#pragma once

#include <gtk/gtk.h>

/* `refocus` is the action of a window that gives the focus to its usual widget. */
void gw_popovers_guard(const char *refocus);

/* For before a pane pushes the widgets aside: GTK may then look for a popover's monitor off the screen. */
void gw_popovers_close(void);
