/* Closing documents, after asking about every change that is not saved. */
#pragma once

#include <gtk/gtk.h>

#include "ui/document/document.h"

void gw_close_document(GtkWindow *window, GwDocument *document);

/* Destroys the window, unless the user backs out. The list is of its documents, and may change meanwhile. */
void gw_close_window(GtkWindow *window, GListModel *documents, GAsyncReadyCallback ended);
