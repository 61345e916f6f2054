/* Check Solution: choose a program, watch it being checked, and read the verdict. Nothing runs until it is
 * asked for. */
#pragma once

#include "ui/window/window.h"

#define GW_TYPE_CHECK_DIALOG (gw_check_dialog_get_type())
G_DECLARE_FINAL_TYPE(GwCheckDialog, gw_check_dialog, GW, CHECK_DIALOG, GtkWindow)

/* Shows the dialog of the problem in front. Each problem has one, which remembers its program and its
 * failures. */
GwCheckDialog *gw_check_dialog_show(GwWindow *window);

void gw_check_dialog_set_sources(GwCheckDialog *self, const char *const *paths);

/* The whole check, earlier failures first. */
void gw_check_dialog_start(GwCheckDialog *self);

/* One run on what an editor holds now. The report goes to that editor. */
void gw_check_dialog_run_on(GwCheckDialog *self, GwDocumentView *editor);
