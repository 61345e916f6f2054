/* Closing documents and sources, after asking about every change that is not saved. */
#pragma once

#include <gtk/gtk.h>

#include "ui/work/work.h"

void gw_close_work(GtkWindow *window, gpointer work);

/* Closes all of a list of GwWork, or none. */
void gw_close_works(GtkWindow *window, GListModel *works, GAsyncReadyCallback ended, gpointer data);

/* Destroys the window, unless the user backs out. The list is of all its work, and may change meanwhile. */
void gw_close_window(GtkWindow *window, GListModel *works, GAsyncReadyCallback ended);

/* Whether they closed. */
gboolean gw_close_finish(GAsyncResult *result);
