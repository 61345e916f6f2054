/* What comes and goes by the clipboard, or by a drop. */
#pragma once

#include <gtk/gtk.h>

void gw_clipboard_set_text(GtkWidget *widget, const char *text);

/* `dropped` gets a GdkFileList, or a string, and says whether it had a use for it. */
typedef gboolean (*GwDropped)(GtkWindow *window, const GValue *value);
void gw_accept_drops(GtkWindow *window, GwDropped dropped);
