/* The questions about a save: a name if it needs one, and a warning if something would be lost. */
#pragma once

#include <gtk/gtk.h>

#include "ui/document/document.h"

typedef enum { GW_SAVE_IN_PLACE, GW_SAVE_AS, GW_SAVE_AS_JUDGE_TEXT } GwSaveMode;

/* A task whose source is the work. It tells the user of a failure itself. */
void gw_save(GtkWindow *window, gpointer work, GwSaveMode mode, GAsyncReadyCallback ended, gpointer data);

/* Whether the file was written. `revision` gets that of the work which the user agreed to. */
gboolean gw_save_finish(GAsyncResult *result, guint *revision);
