/* The GtkApplication: the look of the whole program, its one window, and its end. */
#pragma once

#include "ui/window/window.h"

/* Call this before GTK is initialised. */
void gw_application_prepare(void);

/* An application that has its styles, and no window yet. */
GtkApplication *gw_application_new(void);
GwWindow *gw_application_new_window(GtkApplication *application);

/* Opens the window and these files, and returns the exit status when it is closed. `files` may be NULL. */
int gw_application_run(const GwScenarioOptions *options, char **files);
