/* What comes and goes by the clipboardor by a drop. */
#pragma once

#include <gtk/gtk.h>

void gw_clipboard_set_text(GtkWidget *widget, const char *text);

/* `dropped` gets a GdkFileList, or a string if those are wanted too, and says whether it had a use for it. */
typedef gboolean (*GwDropped)(GtkWindow *window, const GValue *value);
void gw_accept_drops(GtkWindow *window, gboolean wants_text, GwDropped dropped);
